<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="meadow_starfall" tilewidth="288" tileheight="132" tilecount="33" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="132" height="132" source="../../assets/sprites/meadow/starfall/boulder.png"/>
 </tile>
 <tile id="1">
  <image width="288" height="132" source="../../assets/sprites/meadow/starfall/rolling_0.png"/>
  <animation>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="3" duration="60"/>
   <frame tileid="4" duration="60"/>
   <frame tileid="5" duration="60"/>
   <frame tileid="6" duration="60"/>
   <frame tileid="7" duration="60"/>
   <frame tileid="8" duration="60"/>
   <frame tileid="9" duration="60"/>
   <frame tileid="10" duration="60"/>
   <frame tileid="11" duration="60"/>
   <frame tileid="12" duration="60"/>
  </animation>
 </tile>
 <tile id="2">
  <image width="288" height="132" source="../../assets/sprites/meadow/starfall/rolling_1.png"/>
 </tile>
 <tile id="3">
  <image width="288" height="132" source="../../assets/sprites/meadow/starfall/rolling_2.png"/>
 </tile>
 <tile id="4">
  <image width="288" height="132" source="../../assets/sprites/meadow/starfall/rolling_3.png"/>
 </tile>
 <tile id="5">
  <image width="288" height="132" source="../../assets/sprites/meadow/starfall/rolling_4.png"/>
 </tile>
 <tile id="6">
  <image width="288" height="132" source="../../assets/sprites/meadow/starfall/rolling_5.png"/>
 </tile>
 <tile id="7">
  <image width="288" height="132" source="../../assets/sprites/meadow/starfall/rolling_6.png"/>
 </tile>
 <tile id="8">
  <image width="288" height="132" source="../../assets/sprites/meadow/starfall/rolling_7.png"/>
 </tile>
 <tile id="9">
  <image width="288" height="132" source="../../assets/sprites/meadow/starfall/rolling_8.png"/>
 </tile>
 <tile id="10">
  <image width="288" height="132" source="../../assets/sprites/meadow/starfall/rolling_9.png"/>
 </tile>
 <tile id="11">
  <image width="288" height="132" source="../../assets/sprites/meadow/starfall/rolling_10.png"/>
 </tile>
 <tile id="12">
  <image width="288" height="132" source="../../assets/sprites/meadow/starfall/rolling_11.png"/>
 </tile>
 <tile id="13">
  <image width="64" height="80" source="../../assets/sprites/meadow/starfall/crack_0.png"/>
 </tile>
 <tile id="14">
  <image width="64" height="80" source="../../assets/sprites/meadow/starfall/crack_1.png"/>
 </tile>
 <tile id="15">
  <image width="64" height="80" source="../../assets/sprites/meadow/starfall/crack_2.png"/>
 </tile>
 <tile id="16">
  <image width="32" height="32" source="../../assets/sprites/meadow/starfall/starflowers_0.png"/>
 </tile>
 <tile id="17">
  <image width="32" height="32" source="../../assets/sprites/meadow/starfall/starflowers_1.png"/>
 </tile>
 <tile id="18">
  <image width="32" height="32" source="../../assets/sprites/meadow/starfall/starflowers_2.png"/>
 </tile>
 <tile id="19">
  <image width="96" height="64" source="../../assets/sprites/meadow/starfall/spout_0.png"/>
  <animation>
   <frame tileid="19" duration="70"/>
   <frame tileid="20" duration="70"/>
   <frame tileid="21" duration="70"/>
   <frame tileid="22" duration="70"/>
  </animation>
 </tile>
 <tile id="20">
  <image width="96" height="64" source="../../assets/sprites/meadow/starfall/spout_1.png"/>
 </tile>
 <tile id="21">
  <image width="96" height="64" source="../../assets/sprites/meadow/starfall/spout_2.png"/>
 </tile>
 <tile id="22">
  <image width="96" height="64" source="../../assets/sprites/meadow/starfall/spout_3.png"/>
 </tile>
 <tile id="23">
  <image width="128" height="64" source="../../assets/sprites/meadow/starfall/foam_0.png"/>
  <animation>
   <frame tileid="23" duration="70"/>
   <frame tileid="24" duration="70"/>
   <frame tileid="25" duration="70"/>
   <frame tileid="26" duration="70"/>
  </animation>
 </tile>
 <tile id="24">
  <image width="128" height="64" source="../../assets/sprites/meadow/starfall/foam_1.png"/>
 </tile>
 <tile id="25">
  <image width="128" height="64" source="../../assets/sprites/meadow/starfall/foam_2.png"/>
 </tile>
 <tile id="26">
  <image width="128" height="64" source="../../assets/sprites/meadow/starfall/foam_3.png"/>
 </tile>
 <tile id="27">
  <image width="96" height="128" source="../../assets/sprites/meadow/starfall/balloon_0.png"/>
 </tile>
 <tile id="28">
  <image width="96" height="128" source="../../assets/sprites/meadow/starfall/balloon_1.png"/>
 </tile>
 <tile id="29">
  <image width="96" height="128" source="../../assets/sprites/meadow/starfall/balloon_2.png"/>
 </tile>
 <tile id="30">
  <image width="96" height="128" source="../../assets/sprites/meadow/starfall/balloon_3.png"/>
 </tile>
 <tile id="31">
  <image width="96" height="128" source="../../assets/sprites/meadow/starfall/balloon_gold.png"/>
 </tile>
 <tile id="32">
  <image width="80" height="48" source="../../assets/sprites/meadow/starfall/great_spring.png"/>
 </tile>
</tileset>
