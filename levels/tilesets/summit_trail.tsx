<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="summit_trail" tilewidth="96" tileheight="144" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/summit.plist"/>
 </properties>
 <tile id="0">
  <image width="96" height="144" source="../../assets/sprites/summit/sights/ferry_0.png"/>
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="1" duration="200"/>
  </animation>
 </tile>
 <tile id="1">
  <image width="96" height="144" source="../../assets/sprites/summit/sights/ferry_1.png"/>
 </tile>
 <tile id="2">
  <image width="48" height="32" source="../../assets/sprites/summit/sights/vent_0.png"/>
  <animation>
   <frame tileid="2" duration="180"/>
   <frame tileid="3" duration="180"/>
   <frame tileid="4" duration="180"/>
   <frame tileid="5" duration="180"/>
  </animation>
 </tile>
 <tile id="3">
  <image width="48" height="32" source="../../assets/sprites/summit/sights/vent_1.png"/>
 </tile>
 <tile id="4">
  <image width="48" height="32" source="../../assets/sprites/summit/sights/vent_2.png"/>
 </tile>
 <tile id="5">
  <image width="48" height="32" source="../../assets/sprites/summit/sights/vent_3.png"/>
 </tile>
 <tile id="6">
  <image width="80" height="80" source="../../assets/sprites/summit/sights/great_saw_0.png"/>
  <animation>
   <frame tileid="6" duration="50"/>
   <frame tileid="7" duration="50"/>
   <frame tileid="8" duration="50"/>
   <frame tileid="9" duration="50"/>
  </animation>
 </tile>
 <tile id="7">
  <image width="80" height="80" source="../../assets/sprites/summit/sights/great_saw_1.png"/>
 </tile>
 <tile id="8">
  <image width="80" height="80" source="../../assets/sprites/summit/sights/great_saw_2.png"/>
 </tile>
 <tile id="9">
  <image width="80" height="80" source="../../assets/sprites/summit/sights/great_saw_3.png"/>
 </tile>
 <tile id="10">
  <image width="48" height="40" source="../../assets/sprites/summit/sights/watcher_0.png"/>
  <animation>
   <frame tileid="10" duration="130"/>
   <frame tileid="11" duration="130"/>
   <frame tileid="12" duration="130"/>
   <frame tileid="13" duration="130"/>
  </animation>
 </tile>
 <tile id="11">
  <image width="48" height="40" source="../../assets/sprites/summit/sights/watcher_1.png"/>
 </tile>
 <tile id="12">
  <image width="48" height="40" source="../../assets/sprites/summit/sights/watcher_2.png"/>
 </tile>
 <tile id="13">
  <image width="48" height="40" source="../../assets/sprites/summit/sights/watcher_3.png"/>
 </tile>
 <tile id="14">
  <image width="96" height="16" source="../../assets/sprites/summit/sights/basket.png"/>
 </tile>
 <tile id="15">
  <image width="16" height="32" source="../../assets/sprites/summit/sights/quill.png"/>
 </tile>
</tileset>
