<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="32" tileheight="48" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/actors.plist"/>
 </properties>
 <tile id="0" type="spawn">
  <image width="24" height="24" source="../../assets/sprites/actors/hero/idle_0.png"/>
 </tile>
 <tile id="1" type="exit">
  <image width="32" height="48" source="../../assets/sprites/actors/exit_0.png"/>
 </tile>
 <tile id="3" type="coin">
  <image width="16" height="16" source="../../assets/sprites/actors/coin_0.png"/>
 </tile>
</tileset>
