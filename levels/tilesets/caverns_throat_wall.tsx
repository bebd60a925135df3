<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns_throat_wall" tilewidth="16" tileheight="16" tilecount="504" columns="42">
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/caverns.plist"/>
 </properties>
 <image source="../../assets/sprites/caverns/throat/wall.png" width="672" height="192"/>
</tileset>
