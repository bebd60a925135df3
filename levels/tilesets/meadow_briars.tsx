<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="meadow_briars" tilewidth="28" tileheight="28" tilecount="6" columns="0">
 <tileoffset x="-6" y="6"/>
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/meadow.plist"/>
 </properties>
 <tile id="0" type="hazard">
  <image width="28" height="28" source="../../assets/sprites/meadow/night/briar_0.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="1" type="hazard">
  <image width="28" height="28" source="../../assets/sprites/meadow/night/briar_1.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="2" type="hazard">
  <image width="28" height="28" source="../../assets/sprites/meadow/night/briar_2.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="3" type="hazard">
  <image width="28" height="28" source="../../assets/sprites/meadow/night/briar_3.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="4" type="hazard">
  <image width="28" height="28" source="../../assets/sprites/meadow/night/briar_4.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="5" type="hazard">
  <image width="28" height="28" source="../../assets/sprites/meadow/night/briar_5.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="12" height="12"/>
  </objectgroup>
 </tile>
</tileset>
