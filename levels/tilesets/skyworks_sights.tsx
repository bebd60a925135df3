<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="skyworks_sights" tilewidth="64" tileheight="80" tilecount="6" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/skyworks.plist"/>
 </properties>
 <tile id="0">
  <image width="64" height="64" source="../../assets/sprites/skyworks/window/slate_round.png"/>
 </tile>
 <tile id="1">
  <image width="48" height="80" source="../../assets/sprites/skyworks/window/slate_tall.png"/>
 </tile>
 <tile id="2">
  <image width="64" height="64" source="../../assets/sprites/skyworks/window/sooty_round.png"/>
 </tile>
 <tile id="3">
  <image width="48" height="80" source="../../assets/sprites/skyworks/window/sooty_tall.png"/>
 </tile>
 <tile id="4">
  <image width="64" height="64" source="../../assets/sprites/skyworks/window/tiled_round.png"/>
 </tile>
 <tile id="5">
  <image width="48" height="80" source="../../assets/sprites/skyworks/window/tiled_tall.png"/>
 </tile>
</tileset>
