<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns_shade" tilewidth="16" tileheight="16" tilecount="256" columns="32">
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/caverns.plist"/>
 </properties>
 <image source="../../assets/sprites/caverns/shade.png" width="512" height="128"/>
</tileset>
