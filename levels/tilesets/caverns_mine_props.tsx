<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns_mine_props" tilewidth="112" tileheight="112" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/caverns.plist"/>
 </properties>
 <tile id="0">
  <image width="48" height="32" source="../../assets/sprites/caverns/mine/wagon.png"/>
 </tile>
 <tile id="1">
  <image width="48" height="32" source="../../assets/sprites/caverns/mine/wreck.png"/>
 </tile>
 <tile id="2">
  <image width="80" height="80" source="../../assets/sprites/caverns/mine/cage.png"/>
 </tile>
 <tile id="3">
  <image width="80" height="16" source="../../assets/sprites/caverns/mine/deck.png"/>
 </tile>
 <tile id="4">
  <image width="16" height="16" source="../../assets/sprites/caverns/mine/rope.png"/>
 </tile>
 <tile id="5">
  <image width="112" height="112" source="../../assets/sprites/caverns/mine/sheave.png"/>
 </tile>
 <tile id="6">
  <image width="64" height="64" source="../../assets/sprites/caverns/mine/trestle.png"/>
 </tile>
 <tile id="7">
  <image width="64" height="32" source="../../assets/sprites/caverns/mine/ore.png"/>
 </tile>
 <tile id="8">
  <image width="48" height="32" source="../../assets/sprites/caverns/mine/kegs.png"/>
 </tile>
 <tile id="9">
  <image width="48" height="48" source="../../assets/sprites/caverns/mine/tools.png"/>
 </tile>
 <tile id="10">
  <image width="96" height="96" source="../../assets/sprites/caverns/mine/pump.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="flicker" type="float" value="0.3"/>
   <property name="glow" type="color" value="#70ffd070"/>
   <property name="glow_size" type="int" value="64"/>
  </properties>
  <image width="16" height="32" source="../../assets/sprites/caverns/mine/crack.png"/>
 </tile>
 <tile id="12">
  <image width="64" height="64" source="../../assets/sprites/caverns/mine/track_0.png"/>
 </tile>
 <tile id="13">
  <image width="64" height="64" source="../../assets/sprites/caverns/mine/track_1.png"/>
 </tile>
 <tile id="14">
  <image width="16" height="32" source="../../assets/sprites/caverns/mine/lamp_0.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="flicker" type="float" value="0.08"/>
   <property name="glow" type="color" value="#d0ffd088"/>
   <property name="glow_size" type="int" value="240"/>
  </properties>
  <image width="16" height="32" source="../../assets/sprites/caverns/mine/lamp_1.png"/>
 </tile>
</tileset>
