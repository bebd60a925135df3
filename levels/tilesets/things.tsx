<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="48" tileheight="48" tilecount="52" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/actors.plist" />
 </properties>
 <tile id="0" type="spawn">
  <image width="24" height="24" source="../../assets/sprites/actors/hero/idle_0.png" />
 </tile>
 <tile id="1" type="exit">
  <image width="32" height="48" source="../../assets/sprites/actors/exit_0.png" />
 </tile>
 <tile id="2" type="checkpoint">
  <image width="16" height="32" source="../../assets/sprites/actors/checkpoint_on_0.png" />
 </tile>
 <tile id="3" type="coin">
  <image width="16" height="16" source="../../assets/sprites/actors/coin_0.png" />
 </tile>
 <tile id="4" type="gem">
  <image width="16" height="16" source="../../assets/sprites/actors/gem_0.png" />
 </tile>
 <tile id="5" type="key">
  <image width="16" height="16" source="../../assets/sprites/actors/key_0.png" />
 </tile>
 <tile id="6" type="door">
  <image width="16" height="48" source="../../assets/sprites/actors/door.png" />
 </tile>
 <tile id="7" type="switch">
  <image width="16" height="16" source="../../assets/sprites/actors/switch_off.png" />
 </tile>
 <tile id="8" type="spring">
  <image width="16" height="16" source="../../assets/sprites/actors/spring_0.png" />
 </tile>
 <tile id="9" type="platform">
  <image width="48" height="16" source="../../assets/sprites/actors/platform.png" />
 </tile>
 <tile id="10" type="sign">
  <image width="16" height="16" source="../../assets/sprites/actors/sign.png" />
 </tile>
 <tile id="11" type="dash_refill">
  <image width="16" height="16" source="../../assets/sprites/actors/dash_refill_0.png" />
 </tile>
 <tile id="12" type="walker">
  <image width="16" height="16" source="../../assets/sprites/actors/walker_0.png" />
 </tile>
 <tile id="13" type="flyer">
  <image width="16" height="16" source="../../assets/sprites/actors/flyer_0.png" />
 </tile>
 <tile id="14" type="hopper">
  <image width="16" height="16" source="../../assets/sprites/actors/hopper_0.png" />
 </tile>
 <tile id="15" type="saw">
  <image width="32" height="32" source="../../assets/sprites/actors/saw_0.png" />
 </tile>
 <tile id="16" type="belt">
  <image width="48" height="16" source="../../assets/sprites/actors/belt.png" />
 </tile>
 <tile id="17" type="swap_block">
  <image width="16" height="16" source="../../assets/sprites/actors/swap_sun.png" />
 </tile>
 <tile id="18" type="turret">
  <image width="16" height="16" source="../../assets/sprites/actors/turret.png" />
 </tile>
 <tile id="19" type="charger">
  <image width="24" height="16" source="../../assets/sprites/actors/charger_idle_0.png" />
 </tile>
 <tile id="20" type="thatch">
  <image width="48" height="16" source="../../assets/sprites/actors/thatch.png" />
 </tile>
 <tile id="21" type="magpie">
  <image width="64" height="64" source="../../assets/sprites/actors/magpie_icon.png" />
 </tile>
 <tile id="22" type="star_cage">
  <image width="112" height="128" source="../../assets/sprites/actors/star_cage_icon.png" />
 </tile>
 <tile id="23" type="snapper">
  <image width="32" height="24" source="../../assets/sprites/actors/snapper_swim_0.png" />
 </tile>
 <tile id="24" type="avalanche">
  <image width="112" height="48" source="../../assets/sprites/actors/avalanche_heap.png" />
 </tile>
 <tile id="25" type="icicle">
  <image width="16" height="32" source="../../assets/sprites/actors/icicle.png" />
 </tile>
 <tile id="26" type="sledge">
  <image width="80" height="16" source="../../assets/sprites/actors/sledge.png" />
 </tile>
 <tile id="27" type="floe">
  <image width="48" height="16" source="../../assets/sprites/actors/floe.png" />
 </tile>
 <tile id="28" type="geyser">
  <image width="32" height="16" source="../../assets/sprites/actors/geyser.png" />
 </tile>
 <tile id="29" type="stag_beetle">
  <image width="128" height="64" source="../../assets/sprites/actors/stag_beetle.png" />
 </tile>
 <tile id="30" type="belt">
  <properties>
   <property name="facing" type="string" propertytype="Facing" value="left" />
  </properties>
  <image width="48" height="16" source="../../assets/sprites/actors/belt_leftward.png" />
 </tile>
 <tile id="31" type="swap_block">
  <properties>
   <property name="set" type="string" propertytype="Set" value="moon" />
  </properties>
  <image width="16" height="16" source="../../assets/sprites/actors/swap_moon.png" />
 </tile>
 <tile id="32" type="turret">
  <properties>
   <property name="aims" type="bool" value="true" />
  </properties>
  <image width="16" height="16" source="../../assets/sprites/actors/turret_eye_1.png" />
 </tile>
 <tile id="33" type="switch">
  <properties>
   <property name="toggles" type="bool" value="true" />
  </properties>
  <image width="16" height="16" source="../../assets/sprites/actors/lever_off.png" />
 </tile>
 <tile id="34" type="chaser">
  <image width="16" height="16" source="../../assets/sprites/actors/chaser_0.png" />
 </tile>
 <tile id="35" type="portal">
  <image width="32" height="32" source="../../assets/sprites/actors/portal.png" />
 </tile>
 <tile id="36" type="portal">
  <properties>
   <property name="automatic" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="../../assets/sprites/actors/portal_swirl_0.png" />
 </tile>
 <tile id="37" type="ability">
  <image width="16" height="16" source="../../assets/sprites/actors/ability_dash_0.png" />
 </tile>
 <tile id="38" type="ability">
  <properties>
   <property name="grants" type="string" propertytype="Grants" value="wall_jump" />
  </properties>
  <image width="16" height="16" source="../../assets/sprites/actors/ability_wall_jump_0.png" />
 </tile>
 <tile id="39" type="ability">
  <properties>
   <property name="grants" type="string" propertytype="Grants" value="double_jump" />
  </properties>
  <image width="16" height="16" source="../../assets/sprites/actors/ability_double_jump_0.png" />
 </tile>
 <tile id="40" type="talker">
  <image width="24" height="24" source="../../assets/sprites/actors/tortoise_idle_0.png" />
 </tile>
 <tile id="41" type="hedgehog">
  <image width="16" height="16" source="../../assets/sprites/actors/hedgehog_0.png" />
 </tile>
 <tile id="42" type="puffcap">
  <image width="24" height="24" source="../../assets/sprites/actors/puffcap_0.png" />
 </tile>
 <tile id="43" type="glowmoth">
  <image width="24" height="24" source="../../assets/sprites/actors/glowmoth_0.png" />
 </tile>
 <tile id="44" type="penguin">
  <image width="24" height="16" source="../../assets/sprites/actors/penguin_0.png" />
 </tile>
 <tile id="45" type="snow_imp">
  <image width="24" height="24" source="../../assets/sprites/actors/snow_imp_0.png" />
 </tile>
 <tile id="46" type="windup">
  <image width="24" height="24" source="../../assets/sprites/actors/windup_0.png" />
 </tile>
 <tile id="47" type="drone">
  <image width="24" height="24" source="../../assets/sprites/actors/drone_0.png" />
 </tile>
 <tile id="48" type="fallen_star">
  <image width="16" height="16" source="../../assets/sprites/actors/fallen_star.png" />
 </tile>
 <tile id="49" type="talker">
  <properties>
   <property name="character" type="string" propertytype="Character" value="salamander" />
  </properties>
  <image width="24" height="24" source="../../assets/sprites/actors/salamander_idle_0.png" />
 </tile>
 <tile id="50" type="talker">
  <properties>
   <property name="character" type="string" propertytype="Character" value="goat" />
  </properties>
  <image width="24" height="24" source="../../assets/sprites/actors/goat_idle_0.png" />
 </tile>
 <tile id="51" type="talker">
  <properties>
   <property name="character" type="string" propertytype="Character" value="owl" />
  </properties>
  <image width="24" height="24" source="../../assets/sprites/actors/owl_idle_0.png" />
 </tile>
</tileset>
