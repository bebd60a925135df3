<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="skyworks_halls" tilewidth="16" tileheight="16" tilecount="576" columns="16">
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/skyworks.plist"/>
 </properties>
 <image source="../../assets/sprites/skyworks/sheets/halls.png" width="256" height="576"/>
</tileset>
