<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="summit_fold" tilewidth="112" tileheight="144" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/summit.plist"/>
 </properties>
 <tile id="0">
  <image width="64" height="32" source="../../assets/sprites/summit/fold/sheep_0.png"/>
  <animation>
   <frame tileid="0" duration="220"/>
   <frame tileid="1" duration="220"/>
  </animation>
 </tile>
 <tile id="1">
  <image width="64" height="32" source="../../assets/sprites/summit/fold/sheep_1.png"/>
 </tile>
 <tile id="2">
  <image width="64" height="32" source="../../assets/sprites/summit/fold/sleeper.png"/>
 </tile>
 <tile id="3">
  <image width="112" height="112" source="../../assets/sprites/summit/fold/bell_0.png"/>
 </tile>
 <tile id="4">
  <image width="112" height="112" source="../../assets/sprites/summit/fold/bell_1.png"/>
  <animation>
   <frame tileid="4" duration="180"/>
   <frame tileid="3" duration="180"/>
   <frame tileid="5" duration="180"/>
   <frame tileid="3" duration="180"/>
  </animation>
 </tile>
 <tile id="5">
  <image width="112" height="112" source="../../assets/sprites/summit/fold/bell_2.png"/>
 </tile>
 <tile id="6">
  <image width="112" height="144" source="../../assets/sprites/summit/fold/statue.png"/>
 </tile>
</tileset>
