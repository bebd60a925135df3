<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns_agate" tilewidth="16" tileheight="16" tilecount="320" columns="32">
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/caverns.plist"/>
 </properties>
 <image source="../../assets/sprites/caverns/geode/agate.png" width="512" height="160"/>
</tileset>
