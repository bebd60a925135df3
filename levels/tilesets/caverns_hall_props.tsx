<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns_hall_props" tilewidth="176" tileheight="240" tilecount="26" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/caverns.plist"/>
 </properties>
 <tile id="0">
  <image width="144" height="240" source="../../assets/sprites/caverns/hall/king_awake.png"/>
 </tile>
 <tile id="1">
  <image width="64" height="32" source="../../assets/sprites/caverns/hall/chandelier.png"/>
 </tile>
 <tile id="2">
  <image width="64" height="64" source="../../assets/sprites/caverns/hall/bell.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="color" value="#b0e0d0ff"/>
   <property name="glow_size" type="int" value="448"/>
  </properties>
  <image width="176" height="176" source="../../assets/sprites/caverns/hall/rose.png"/>
 </tile>
 <tile id="4">
  <image width="64" height="48" source="../../assets/sprites/caverns/hall/tomb.png"/>
 </tile>
 <tile id="5">
  <image width="32" height="32" source="../../assets/sprites/caverns/hall/urn.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="flicker" type="float" value="0.2"/>
   <property name="glow" type="color" value="#90c8ffb0"/>
   <property name="glow_size" type="int" value="144"/>
  </properties>
  <image width="32" height="48" source="../../assets/sprites/caverns/hall/candles.png"/>
 </tile>
 <tile id="7">
  <image width="48" height="48" source="../../assets/sprites/caverns/hall/spout.png"/>
 </tile>
 <tile id="8">
  <image width="48" height="48" source="../../assets/sprites/caverns/hall/ring.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="glow" type="color" value="#90ffd070"/>
   <property name="glow_size" type="int" value="192"/>
  </properties>
  <image width="96" height="48" source="../../assets/sprites/caverns/hall/hoard.png"/>
 </tile>
 <tile id="10">
  <image width="48" height="112" source="../../assets/sprites/caverns/hall/window_0.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" type="color" value="#90d0e8ff"/>
   <property name="glow_size" type="int" value="256"/>
  </properties>
  <image width="48" height="112" source="../../assets/sprites/caverns/hall/window_1.png"/>
 </tile>
 <tile id="12">
  <image width="32" height="80" source="../../assets/sprites/caverns/hall/banner_0.png"/>
 </tile>
 <tile id="13">
  <image width="32" height="80" source="../../assets/sprites/caverns/hall/banner_1.png"/>
 </tile>
 <tile id="14">
  <image width="32" height="80" source="../../assets/sprites/caverns/hall/banner_2.png"/>
 </tile>
 <tile id="15">
  <image width="64" height="80" source="../../assets/sprites/caverns/hall/bookcase_0.png"/>
 </tile>
 <tile id="16">
  <image width="64" height="112" source="../../assets/sprites/caverns/hall/bookcase_1.png"/>
 </tile>
 <tile id="17">
  <image width="32" height="16" source="../../assets/sprites/caverns/hall/book_0.png"/>
  <animation>
   <frame tileid="17" duration="180"/>
   <frame tileid="18" duration="180"/>
   <frame tileid="19" duration="180"/>
   <frame tileid="20" duration="180"/>
  </animation>
 </tile>
 <tile id="18">
  <image width="32" height="16" source="../../assets/sprites/caverns/hall/book_1.png"/>
 </tile>
 <tile id="19">
  <image width="32" height="16" source="../../assets/sprites/caverns/hall/book_2.png"/>
 </tile>
 <tile id="20">
  <image width="32" height="16" source="../../assets/sprites/caverns/hall/book_3.png"/>
 </tile>
 <tile id="21">
  <image width="16" height="64" source="../../assets/sprites/caverns/hall/torrent_0.png"/>
  <animation>
   <frame tileid="21" duration="70"/>
   <frame tileid="22" duration="70"/>
   <frame tileid="23" duration="70"/>
   <frame tileid="24" duration="70"/>
  </animation>
 </tile>
 <tile id="22">
  <image width="16" height="64" source="../../assets/sprites/caverns/hall/torrent_1.png"/>
 </tile>
 <tile id="23">
  <image width="16" height="64" source="../../assets/sprites/caverns/hall/torrent_2.png"/>
 </tile>
 <tile id="24">
  <image width="16" height="64" source="../../assets/sprites/caverns/hall/torrent_3.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="flicker" type="float" value="0.3"/>
   <property name="glow" type="color" value="#70ffd070"/>
   <property name="glow_size" type="int" value="64"/>
  </properties>
  <image width="16" height="32" source="../../assets/sprites/caverns/mine/crack.png"/>
 </tile>
</tileset>
