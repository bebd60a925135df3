<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="summit_heights" tilewidth="112" tileheight="176" tilecount="1" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/summit.plist"/>
 </properties>
 <tile id="0">
  <image width="112" height="176" source="../../assets/sprites/summit/sights/stone_hare.png"/>
 </tile>
</tileset>
