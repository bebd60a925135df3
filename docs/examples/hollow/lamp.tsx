<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lamp" tilewidth="16" tileheight="48" tilecount="3" columns="3">
 <image source="art/lamp.png" width="48" height="48"/>
 <tile id="1">
  <properties>
   <property name="flicker" type="float" value="0.2"/>
   <property name="glow" type="color" value="#c0ffc070"/>
   <property name="glow_size" type="float" value="176"/>
  </properties>
  <animation>
   <frame tileid="1" duration="200"/>
   <frame tileid="2" duration="200"/>
  </animation>
 </tile>
</tileset>
