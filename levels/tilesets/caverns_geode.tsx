<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns_geode" tilewidth="240" tileheight="240" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/caverns.plist"/>
 </properties>
 <tile id="0" type="hazard">
  <properties>
   <property name="glow" type="color" value="#38ffc0d0"/>
   <property name="glow_size" type="int" value="80"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/caverns/geode/shards_0.png"/>
 </tile>
 <tile id="1" type="hazard">
  <properties>
   <property name="glow" type="color" value="#38ffc0d0"/>
   <property name="glow_size" type="int" value="80"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/caverns/geode/shards_1.png"/>
 </tile>
 <tile id="2" type="hazard">
  <properties>
   <property name="glow" type="color" value="#38ffc0d0"/>
   <property name="glow_size" type="int" value="80"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/caverns/geode/shards_2.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="glow" type="color" value="#8070d0ff"/>
   <property name="glow_size" type="int" value="128"/>
  </properties>
  <image width="32" height="32" source="../../assets/sprites/caverns/geode/cluster_azure.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="glow" type="color" value="#80e090ff"/>
   <property name="glow_size" type="int" value="128"/>
  </properties>
  <image width="32" height="32" source="../../assets/sprites/caverns/geode/cluster_orchid.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="glow" type="color" value="#a0ffb0e0"/>
   <property name="glow_size" type="int" value="480"/>
  </properties>
  <image width="240" height="240" source="../../assets/sprites/caverns/geode/heart.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="glow" type="color" value="#80e090ff"/>
   <property name="glow_size" type="int" value="128"/>
  </properties>
  <image width="32" height="32" source="../../assets/sprites/caverns/geode/nodule.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="glow" type="color" value="#8070ffc0"/>
   <property name="glow_size" type="int" value="128"/>
  </properties>
  <image width="32" height="32" source="../../assets/sprites/caverns/geode/malachite.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="glow" type="color" value="#80ffe0f0"/>
   <property name="glow_size" type="int" value="128"/>
  </properties>
  <image width="32" height="32" source="../../assets/sprites/caverns/geode/pearls.png"/>
 </tile>
</tileset>
