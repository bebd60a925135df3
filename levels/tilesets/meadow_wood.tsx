<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="meadow_wood" tilewidth="128" tileheight="112" tilecount="61" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/meadow.plist"/>
 </properties>
 <tile id="0" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/00_00.png"/>
 </tile>
 <tile id="1" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/00_01.png"/>
 </tile>
 <tile id="2" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/00_02.png"/>
 </tile>
 <tile id="3" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/00_03.png"/>
 </tile>
 <tile id="4" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/00_04.png"/>
 </tile>
 <tile id="5" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/00_05.png"/>
 </tile>
 <tile id="6" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/00_06.png"/>
 </tile>
 <tile id="7" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/00_07.png"/>
 </tile>
 <tile id="8" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/01_00.png"/>
 </tile>
 <tile id="9" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/01_01.png"/>
 </tile>
 <tile id="10" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/01_02.png"/>
 </tile>
 <tile id="11" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/01_03.png"/>
 </tile>
 <tile id="12" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/01_04.png"/>
 </tile>
 <tile id="13" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/01_05.png"/>
 </tile>
 <tile id="14" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/01_06.png"/>
 </tile>
 <tile id="15" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/01_07.png"/>
 </tile>
 <tile id="16" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/02_00.png"/>
 </tile>
 <tile id="17" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/02_01.png"/>
 </tile>
 <tile id="18" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/02_02.png"/>
 </tile>
 <tile id="19" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/02_03.png"/>
 </tile>
 <tile id="20" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/02_04.png"/>
 </tile>
 <tile id="21" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/02_05.png"/>
 </tile>
 <tile id="22" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/02_06.png"/>
 </tile>
 <tile id="23" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/02_07.png"/>
 </tile>
 <tile id="24" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/03_00.png"/>
 </tile>
 <tile id="25" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/03_01.png"/>
 </tile>
 <tile id="26" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/03_02.png"/>
 </tile>
 <tile id="27" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/03_03.png"/>
 </tile>
 <tile id="28" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/03_04.png"/>
 </tile>
 <tile id="29" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/03_05.png"/>
 </tile>
 <tile id="30" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/03_06.png"/>
 </tile>
 <tile id="31" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/03_07.png"/>
 </tile>
 <tile id="32" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/04_00.png"/>
 </tile>
 <tile id="33" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/04_01.png"/>
 </tile>
 <tile id="34" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/04_02.png"/>
 </tile>
 <tile id="35" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/04_03.png"/>
 </tile>
 <tile id="36" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/04_04.png"/>
 </tile>
 <tile id="37" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/04_05.png"/>
 </tile>
 <tile id="38" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/04_06.png"/>
 </tile>
 <tile id="39" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/04_07.png"/>
 </tile>
 <tile id="40" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/05_00.png"/>
 </tile>
 <tile id="41" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/05_01.png"/>
 </tile>
 <tile id="42" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/05_02.png"/>
 </tile>
 <tile id="43" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/05_03.png"/>
 </tile>
 <tile id="44" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/05_04.png"/>
 </tile>
 <tile id="45" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/05_05.png"/>
 </tile>
 <tile id="46" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/05_06.png"/>
 </tile>
 <tile id="47" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/wood/trunk/05_07.png"/>
 </tile>
 <tile id="48">
  <image width="128" height="48" source="../../assets/sprites/meadow/wood/hollow.png"/>
 </tile>
 <tile id="49">
  <image width="128" height="16" source="../../assets/sprites/meadow/wood/lintel.png"/>
 </tile>
 <tile id="50">
  <image width="96" height="112" source="../../assets/sprites/meadow/wood/maple.png"/>
 </tile>
 <tile id="51">
  <image width="64" height="64" source="../../assets/sprites/meadow/wood/toadstools_0.png"/>
 </tile>
 <tile id="52">
  <image width="64" height="64" source="../../assets/sprites/meadow/wood/toadstools_1.png"/>
 </tile>
 <tile id="53">
  <image width="32" height="16" source="../../assets/sprites/meadow/wood/litter_0.png"/>
 </tile>
 <tile id="54">
  <image width="32" height="16" source="../../assets/sprites/meadow/wood/litter_1.png"/>
 </tile>
 <tile id="55">
  <image width="32" height="32" source="../../assets/sprites/meadow/night/fireflies_0.png"/>
  <animation>
   <frame tileid="55" duration="220"/>
   <frame tileid="56" duration="220"/>
   <frame tileid="57" duration="220"/>
   <frame tileid="58" duration="220"/>
   <frame tileid="59" duration="220"/>
   <frame tileid="60" duration="220"/>
  </animation>
 </tile>
 <tile id="56">
  <image width="32" height="32" source="../../assets/sprites/meadow/night/fireflies_1.png"/>
 </tile>
 <tile id="57">
  <image width="32" height="32" source="../../assets/sprites/meadow/night/fireflies_2.png"/>
 </tile>
 <tile id="58">
  <image width="32" height="32" source="../../assets/sprites/meadow/night/fireflies_3.png"/>
 </tile>
 <tile id="59">
  <image width="32" height="32" source="../../assets/sprites/meadow/night/fireflies_4.png"/>
 </tile>
 <tile id="60">
  <image width="32" height="32" source="../../assets/sprites/meadow/night/fireflies_5.png"/>
 </tile>
</tileset>
