<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="skyworks_toys" tilewidth="160" tileheight="144" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/skyworks.plist"/>
 </properties>
 <tile id="0">
  <image width="32" height="32" source="../../assets/sprites/skyworks/toys/block_0.png"/>
 </tile>
 <tile id="1">
  <image width="32" height="32" source="../../assets/sprites/skyworks/toys/block_1.png"/>
 </tile>
 <tile id="2">
  <image width="32" height="32" source="../../assets/sprites/skyworks/toys/block_2.png"/>
 </tile>
 <tile id="3">
  <image width="32" height="32" source="../../assets/sprites/skyworks/toys/block_3.png"/>
 </tile>
 <tile id="4">
  <image width="48" height="32" source="../../assets/sprites/skyworks/toys/jack_0.png"/>
 </tile>
 <tile id="5">
  <image width="48" height="32" source="../../assets/sprites/skyworks/toys/jack_1.png"/>
 </tile>
 <tile id="6">
  <image width="160" height="48" source="../../assets/sprites/skyworks/toys/train_0.png"/>
  <animation>
   <frame tileid="6" duration="90"/>
   <frame tileid="7" duration="90"/>
   <frame tileid="8" duration="90"/>
  </animation>
 </tile>
 <tile id="7">
  <image width="160" height="48" source="../../assets/sprites/skyworks/toys/train_1.png"/>
 </tile>
 <tile id="8">
  <image width="160" height="48" source="../../assets/sprites/skyworks/toys/train_2.png"/>
 </tile>
 <tile id="9">
  <image width="32" height="64" source="../../assets/sprites/skyworks/toys/flame_0.png"/>
  <animation>
   <frame tileid="9" duration="80"/>
   <frame tileid="10" duration="80"/>
  </animation>
 </tile>
 <tile id="10">
  <image width="32" height="64" source="../../assets/sprites/skyworks/toys/flame_1.png"/>
 </tile>
 <tile id="11">
  <image width="32" height="32" source="../../assets/sprites/skyworks/toys/chalk.png"/>
 </tile>
 <tile id="12">
  <image width="64" height="112" source="../../assets/sprites/skyworks/toys/rocket.png"/>
 </tile>
 <tile id="13">
  <image width="112" height="16" source="../../assets/sprites/skyworks/toys/pad.png"/>
 </tile>
 <tile id="14">
  <image width="128" height="144" source="../../assets/sprites/skyworks/toys/bear.png"/>
 </tile>
 <tile id="15">
  <image width="96" height="80" source="../../assets/sprites/skyworks/toys/horse.png"/>
 </tile>
</tileset>
