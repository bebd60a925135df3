<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns_sights" tilewidth="192" tileheight="224" tilecount="14" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/caverns.plist"/>
 </properties>
 <tile id="0">
  <properties>
   <property name="glow" type="color" value="#70ffd088"/>
   <property name="glow_size" type="int" value="288"/>
  </properties>
  <image width="192" height="208" source="../../assets/sprites/caverns/sights/wheel.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="glow" type="color" value="#80b0ffd0"/>
   <property name="glow_size" type="int" value="352"/>
  </properties>
  <image width="144" height="224" source="../../assets/sprites/caverns/sights/king.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="flicker" type="float" value="0.2"/>
   <property name="glow" type="color" value="#90ff9848"/>
   <property name="glow_size" type="int" value="288"/>
  </properties>
  <image width="160" height="176" source="../../assets/sprites/caverns/sights/furnace.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="color" value="#80ffe0c8"/>
   <property name="glow_size" type="int" value="256"/>
  </properties>
  <image width="176" height="144" source="../../assets/sprites/caverns/sights/shell.png"/>
 </tile>
 <tile id="4">
  <image width="48" height="32" source="../../assets/sprites/caverns/sights/column_top.png"/>
 </tile>
 <tile id="5">
  <image width="48" height="16" source="../../assets/sprites/caverns/sights/column_shaft.png"/>
 </tile>
 <tile id="6">
  <image width="48" height="32" source="../../assets/sprites/caverns/sights/column_foot.png"/>
 </tile>
 <tile id="7">
  <image width="64" height="112" source="../../assets/sprites/caverns/sights/roots.png"/>
 </tile>
 <tile id="8">
  <image width="16" height="32" source="../../assets/sprites/caverns/sights/seam_0.png"/>
 </tile>
 <tile id="9">
  <image width="16" height="32" source="../../assets/sprites/caverns/sights/seam_1.png"/>
 </tile>
 <tile id="10">
  <image width="16" height="32" source="../../assets/sprites/caverns/sights/seam_2.png"/>
 </tile>
 <tile id="11">
  <image width="16" height="32" source="../../assets/sprites/caverns/sights/seam_3.png"/>
 </tile>
 <tile id="12">
  <image width="16" height="32" source="../../assets/sprites/caverns/sights/seam_4.png"/>
 </tile>
 <tile id="13">
  <image width="16" height="32" source="../../assets/sprites/caverns/sights/seam_5.png"/>
 </tile>
</tileset>
