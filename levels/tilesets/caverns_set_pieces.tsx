<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns_set_pieces" tilewidth="192" tileheight="208" tilecount="45" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/caverns.plist"/>
 </properties>
 <tile id="0" type="one_way">
  <properties>
   <property name="glow" type="color" value="#60ffe0a0"/>
   <property name="glow_size" type="int" value="112"/>
  </properties>
  <image width="64" height="16" source="../../assets/sprites/caverns/locks/bridge_gold.png"/>
 </tile>
 <tile id="1">
  <image width="64" height="16" source="../../assets/sprites/caverns/locks/outline_gold.png"/>
 </tile>
 <tile id="2" type="one_way">
  <properties>
   <property name="glow" type="color" value="#70b0e0ff"/>
   <property name="glow_size" type="int" value="112"/>
  </properties>
  <image width="64" height="16" source="../../assets/sprites/caverns/locks/bridge_blue.png"/>
 </tile>
 <tile id="3">
  <image width="64" height="16" source="../../assets/sprites/caverns/locks/outline_blue.png"/>
 </tile>
 <tile id="4">
  <image width="64" height="16" source="../../assets/sprites/caverns/locks/warning_0.png"/>
  <animation>
   <frame tileid="4" duration="200"/>
   <frame tileid="5" duration="200"/>
  </animation>
 </tile>
 <tile id="5">
  <image width="64" height="16" source="../../assets/sprites/caverns/locks/warning_1.png"/>
 </tile>
 <tile id="6">
  <image width="32" height="64" source="../../assets/sprites/caverns/locks/beacon_cold.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="color" value="#d090d0ff"/>
   <property name="glow_size" type="int" value="224"/>
  </properties>
  <image width="32" height="64" source="../../assets/sprites/caverns/locks/beacon_0.png"/>
  <animation>
   <frame tileid="7" duration="110"/>
   <frame tileid="8" duration="110"/>
   <frame tileid="9" duration="110"/>
   <frame tileid="10" duration="110"/>
  </animation>
 </tile>
 <tile id="8">
  <image width="32" height="64" source="../../assets/sprites/caverns/locks/beacon_1.png"/>
 </tile>
 <tile id="9">
  <image width="32" height="64" source="../../assets/sprites/caverns/locks/beacon_2.png"/>
 </tile>
 <tile id="10">
  <image width="32" height="64" source="../../assets/sprites/caverns/locks/beacon_3.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" type="color" value="#38ffd088"/>
   <property name="glow_size" type="int" value="192"/>
  </properties>
  <image width="128" height="112" source="../../assets/sprites/caverns/locks/gears_0.png"/>
  <animation>
   <frame tileid="11" duration="160"/>
   <frame tileid="12" duration="160"/>
   <frame tileid="13" duration="160"/>
   <frame tileid="14" duration="160"/>
  </animation>
 </tile>
 <tile id="12">
  <image width="128" height="112" source="../../assets/sprites/caverns/locks/gears_1.png"/>
 </tile>
 <tile id="13">
  <image width="128" height="112" source="../../assets/sprites/caverns/locks/gears_2.png"/>
 </tile>
 <tile id="14">
  <image width="128" height="112" source="../../assets/sprites/caverns/locks/gears_3.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="glow" type="color" value="#50ff9848"/>
   <property name="glow_size" type="int" value="160"/>
  </properties>
  <image width="64" height="96" source="../../assets/sprites/caverns/locks/crucible.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="glow" type="color" value="#60ff9848"/>
   <property name="glow_size" type="int" value="160"/>
  </properties>
  <image width="96" height="96" source="../../assets/sprites/caverns/locks/boiler.png"/>
 </tile>
 <tile id="17">
  <image width="112" height="112" source="../../assets/sprites/caverns/locks/sluice.png"/>
 </tile>
 <tile id="18">
  <image width="48" height="48" source="../../assets/sprites/caverns/locks/buried_gear.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="glow" type="color" value="#90ffe0a0"/>
   <property name="glow_size" type="int" value="80"/>
  </properties>
  <image width="32" height="48" source="../../assets/sprites/caverns/locks/crack.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="glow" type="color" value="#b0ffc878"/>
   <property name="glow_size" type="int" value="176"/>
  </properties>
  <image width="80" height="48" source="../../assets/sprites/caverns/chimney/tent.png"/>
 </tile>
 <tile id="21">
  <image width="96" height="112" source="../../assets/sprites/caverns/chimney/flowstone.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="glow" type="color" value="#8090ffd8"/>
   <property name="glow_size" type="int" value="144"/>
  </properties>
  <image width="48" height="64" source="../../assets/sprites/caverns/chimney/cocoons.png"/>
 </tile>
 <tile id="23">
  <image width="48" height="32" source="../../assets/sprites/caverns/chimney/fern.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="glow" type="color" value="#70ff7040"/>
   <property name="glow_size" type="int" value="176"/>
  </properties>
  <image width="64" height="96" source="../../assets/sprites/caverns/chimney/embers.png"/>
 </tile>
 <tile id="25" type="solid">
  <image width="96" height="48" source="../../assets/sprites/caverns/chimney/plug.png"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="glow" type="color" value="#80ffd8a0"/>
   <property name="glow_size" type="int" value="192"/>
  </properties>
  <image width="112" height="64" source="../../assets/sprites/caverns/chimney/painting_star.png"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="glow" type="color" value="#80ffd8a0"/>
   <property name="glow_size" type="int" value="192"/>
  </properties>
  <image width="112" height="64" source="../../assets/sprites/caverns/chimney/painting_dragon.png"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="glow" type="color" value="#80ffd8a0"/>
   <property name="glow_size" type="int" value="192"/>
  </properties>
  <image width="112" height="64" source="../../assets/sprites/caverns/chimney/painting_moths.png"/>
 </tile>
 <tile id="29">
  <image width="96" height="96" source="../../assets/sprites/caverns/chimney/rockfall_0.png"/>
  <animation>
   <frame tileid="29" duration="33"/>
   <frame tileid="30" duration="33"/>
   <frame tileid="31" duration="33"/>
   <frame tileid="32" duration="33"/>
   <frame tileid="33" duration="33"/>
   <frame tileid="34" duration="33"/>
   <frame tileid="35" duration="33"/>
   <frame tileid="36" duration="33"/>
  </animation>
 </tile>
 <tile id="30">
  <image width="96" height="96" source="../../assets/sprites/caverns/chimney/rockfall_1.png"/>
 </tile>
 <tile id="31">
  <image width="96" height="96" source="../../assets/sprites/caverns/chimney/rockfall_2.png"/>
 </tile>
 <tile id="32">
  <image width="96" height="96" source="../../assets/sprites/caverns/chimney/rockfall_3.png"/>
 </tile>
 <tile id="33">
  <image width="96" height="96" source="../../assets/sprites/caverns/chimney/rockfall_4.png"/>
 </tile>
 <tile id="34">
  <image width="96" height="96" source="../../assets/sprites/caverns/chimney/rockfall_5.png"/>
 </tile>
 <tile id="35">
  <image width="96" height="96" source="../../assets/sprites/caverns/chimney/rockfall_6.png"/>
 </tile>
 <tile id="36">
  <image width="96" height="96" source="../../assets/sprites/caverns/chimney/rockfall_7.png"/>
 </tile>
 <tile id="37">
  <properties>
   <property name="glow" type="color" value="#60b0e0ff"/>
   <property name="glow_size" type="int" value="560"/>
  </properties>
  <image width="192" height="208" source="../../assets/sprites/caverns/pool/moon.png"/>
 </tile>
 <tile id="38">
  <properties>
   <property name="glow" type="color" value="#90e0b0ff"/>
   <property name="glow_size" type="int" value="288"/>
  </properties>
  <image width="144" height="144" source="../../assets/sprites/caverns/pool/willow.png"/>
 </tile>
 <tile id="39">
  <properties>
   <property name="glow" type="color" value="#80ffb0e0"/>
   <property name="glow_size" type="int" value="96"/>
  </properties>
  <image width="32" height="32" source="../../assets/sprites/caverns/pool/lotus.png"/>
 </tile>
 <tile id="40">
  <properties>
   <property name="glow" type="color" value="#70ffa0e0"/>
   <property name="glow_size" type="int" value="112"/>
  </properties>
  <image width="48" height="48" source="../../assets/sprites/caverns/pool/coral.png"/>
 </tile>
 <tile id="41">
  <properties>
   <property name="glow" type="color" value="#6080ffe0"/>
   <property name="glow_size" type="int" value="112"/>
  </properties>
  <image width="32" height="64" source="../../assets/sprites/caverns/pool/kelp_0.png"/>
  <animation>
   <frame tileid="41" duration="260"/>
   <frame tileid="42" duration="260"/>
   <frame tileid="43" duration="260"/>
   <frame tileid="44" duration="260"/>
  </animation>
 </tile>
 <tile id="42">
  <image width="32" height="64" source="../../assets/sprites/caverns/pool/kelp_1.png"/>
 </tile>
 <tile id="43">
  <image width="32" height="64" source="../../assets/sprites/caverns/pool/kelp_2.png"/>
 </tile>
 <tile id="44">
  <image width="32" height="64" source="../../assets/sprites/caverns/pool/kelp_3.png"/>
 </tile>
</tileset>
