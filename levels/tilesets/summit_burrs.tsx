<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="summit_burrs" tilewidth="24" tileheight="24" tilecount="6" columns="6">
 <tileoffset x="-4" y="4"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/summit.plist"/>
 </properties>
 <image source="../../assets/sprites/summit/sheets/burrs.png" width="144" height="24"/>
 <tile id="0" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="6" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="1" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="6" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="2" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="6" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="3" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="6" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="4" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="6" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="5" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="6" width="12" height="12"/>
  </objectgroup>
 </tile>
</tileset>
