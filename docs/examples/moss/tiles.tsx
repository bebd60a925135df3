<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="18" tileheight="18" tilecount="9" columns="9">
 <image source="art/tiles.png" width="162" height="18"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="18">
    <polygon points="0,0 18,-18 18,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="9" width="18" height="9"/>
  </objectgroup>
 </tile>
 <tile id="4" type="hazard"/>
 <tile id="5" type="exit"/>
 <tile id="6" type="coin">
  <animation>
   <frame tileid="6" duration="400"/>
   <frame tileid="7" duration="100"/>
   <frame tileid="8" duration="100"/>
  </animation>
 </tile>
</tileset>
