<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="summit_sights" tilewidth="144" tileheight="160" tilecount="27" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/summit.plist"/>
 </properties>
 <tile id="0">
  <image width="96" height="160" source="../../assets/sprites/summit/sights/balloon_0.png"/>
  <animation>
   <frame tileid="0" duration="400"/>
   <frame tileid="1" duration="400"/>
   <frame tileid="2" duration="400"/>
   <frame tileid="3" duration="400"/>
  </animation>
 </tile>
 <tile id="1">
  <image width="96" height="160" source="../../assets/sprites/summit/sights/balloon_1.png"/>
 </tile>
 <tile id="2">
  <image width="96" height="160" source="../../assets/sprites/summit/sights/balloon_2.png"/>
 </tile>
 <tile id="3">
  <image width="96" height="160" source="../../assets/sprites/summit/sights/balloon_3.png"/>
 </tile>
 <tile id="4">
  <image width="32" height="16" source="../../assets/sprites/summit/sights/barrow.png"/>
 </tile>
 <tile id="5">
  <image width="32" height="16" source="../../assets/sprites/summit/sights/brink.png"/>
 </tile>
 <tile id="6">
  <image width="48" height="64" source="../../assets/sprites/summit/sights/cave_arch_4.png"/>
 </tile>
 <tile id="7">
  <image width="144" height="144" source="../../assets/sprites/summit/sights/crane_0.png"/>
  <animation>
   <frame tileid="7" duration="400"/>
   <frame tileid="8" duration="400"/>
   <frame tileid="9" duration="400"/>
   <frame tileid="10" duration="400"/>
  </animation>
 </tile>
 <tile id="8">
  <image width="144" height="144" source="../../assets/sprites/summit/sights/crane_1.png"/>
 </tile>
 <tile id="9">
  <image width="144" height="144" source="../../assets/sprites/summit/sights/crane_2.png"/>
 </tile>
 <tile id="10">
  <image width="144" height="144" source="../../assets/sprites/summit/sights/crane_3.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" type="color" value="#9078f0e0"/>
   <property name="glow_size" type="int" value="144"/>
  </properties>
  <image width="32" height="32" source="../../assets/sprites/summit/sights/crystals.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="flicker" type="float" value="0.12"/>
   <property name="glow" type="color" value="#70ffc878"/>
   <property name="glow_size" type="int" value="112"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/summit/sights/floor_lamp.png"/>
 </tile>
 <tile id="13">
  <image width="48" height="80" source="../../assets/sprites/summit/sights/ice_arch_5.png"/>
 </tile>
 <tile id="14">
  <image width="48" height="144" source="../../assets/sprites/summit/sights/ice_arch_9.png"/>
 </tile>
 <tile id="15">
  <image width="112" height="96" source="../../assets/sprites/summit/sights/ice_window.png"/>
 </tile>
 <tile id="16">
  <image width="32" height="32" source="../../assets/sprites/summit/sights/keystone.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="flicker" type="float" value="0.12"/>
   <property name="glow" type="color" value="#a0ffc878"/>
   <property name="glow_size" type="int" value="160"/>
  </properties>
  <image width="16" height="32" source="../../assets/sprites/summit/sights/lamp.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="glow" type="color" value="#60b0e8ff"/>
   <property name="glow_size" type="int" value="256"/>
  </properties>
  <image width="128" height="96" source="../../assets/sprites/summit/sights/mammoth.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="glow" type="color" value="#20ffd696"/>
   <property name="glow_size" type="int" value="192"/>
  </properties>
  <image width="96" height="112" source="../../assets/sprites/summit/sights/observatory.png"/>
 </tile>
 <tile id="20">
  <image width="32" height="48" source="../../assets/sprites/summit/sights/portal_3.png"/>
 </tile>
 <tile id="21">
  <image width="32" height="64" source="../../assets/sprites/summit/sights/portal_4.png"/>
 </tile>
 <tile id="22">
  <image width="32" height="80" source="../../assets/sprites/summit/sights/portal_5.png"/>
 </tile>
 <tile id="23">
  <image width="32" height="96" source="../../assets/sprites/summit/sights/portal_6.png"/>
 </tile>
 <tile id="24">
  <image width="48" height="64" source="../../assets/sprites/summit/sights/prop_4.png"/>
 </tile>
 <tile id="25">
  <image width="48" height="80" source="../../assets/sprites/summit/sights/prop_5.png"/>
 </tile>
 <tile id="26">
  <image width="48" height="96" source="../../assets/sprites/summit/sights/prop_6.png"/>
 </tile>
</tileset>
