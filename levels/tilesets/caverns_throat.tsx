<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns_throat" tilewidth="320" tileheight="288" tilecount="1" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/caverns.plist"/>
 </properties>
 <tile id="0">
  <image width="320" height="288" source="../../assets/sprites/caverns/throat/skull.png"/>
 </tile>
</tileset>
