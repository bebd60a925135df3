<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="meadow_scenery" tilewidth="336" tileheight="240" tilecount="512" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/meadow.plist"/>
 </properties>
 <tile id="0" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_00.png"/>
 </tile>
 <tile id="1" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_01.png"/>
 </tile>
 <tile id="2" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_02.png"/>
 </tile>
 <tile id="3" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_03.png"/>
 </tile>
 <tile id="4" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_04.png"/>
 </tile>
 <tile id="5" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_05.png"/>
 </tile>
 <tile id="6" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_06.png"/>
 </tile>
 <tile id="7" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_07.png"/>
 </tile>
 <tile id="8" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_08.png"/>
 </tile>
 <tile id="9" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_09.png"/>
 </tile>
 <tile id="10" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_10.png"/>
 </tile>
 <tile id="11" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_11.png"/>
 </tile>
 <tile id="12" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_12.png"/>
 </tile>
 <tile id="13" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_13.png"/>
 </tile>
 <tile id="14" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_14.png"/>
 </tile>
 <tile id="15" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_15.png"/>
 </tile>
 <tile id="16" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_16.png"/>
 </tile>
 <tile id="17" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_17.png"/>
 </tile>
 <tile id="18" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_18.png"/>
 </tile>
 <tile id="19" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_19.png"/>
 </tile>
 <tile id="20" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_20.png"/>
 </tile>
 <tile id="21" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_21.png"/>
 </tile>
 <tile id="22" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_22.png"/>
 </tile>
 <tile id="23" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/00_23.png"/>
 </tile>
 <tile id="24" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_00.png"/>
 </tile>
 <tile id="25" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_01.png"/>
 </tile>
 <tile id="26" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_02.png"/>
 </tile>
 <tile id="27" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_03.png"/>
 </tile>
 <tile id="28" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_04.png"/>
 </tile>
 <tile id="29" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_05.png"/>
 </tile>
 <tile id="30" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_06.png"/>
 </tile>
 <tile id="31" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_07.png"/>
 </tile>
 <tile id="32" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_08.png"/>
 </tile>
 <tile id="33" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_09.png"/>
 </tile>
 <tile id="34" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_10.png"/>
 </tile>
 <tile id="35" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_11.png"/>
 </tile>
 <tile id="36" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_12.png"/>
 </tile>
 <tile id="37" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_13.png"/>
 </tile>
 <tile id="38" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_14.png"/>
 </tile>
 <tile id="39" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_15.png"/>
 </tile>
 <tile id="40" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_16.png"/>
 </tile>
 <tile id="41" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_17.png"/>
 </tile>
 <tile id="42" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_18.png"/>
 </tile>
 <tile id="43" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_19.png"/>
 </tile>
 <tile id="44" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_20.png"/>
 </tile>
 <tile id="45" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_21.png"/>
 </tile>
 <tile id="46" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_22.png"/>
 </tile>
 <tile id="47" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/01_23.png"/>
 </tile>
 <tile id="48" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_00.png"/>
 </tile>
 <tile id="49" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_01.png"/>
 </tile>
 <tile id="50" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_02.png"/>
 </tile>
 <tile id="51" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_03.png"/>
 </tile>
 <tile id="52" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_04.png"/>
 </tile>
 <tile id="53" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_05.png"/>
 </tile>
 <tile id="54" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_06.png"/>
 </tile>
 <tile id="55" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_07.png"/>
 </tile>
 <tile id="56" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_08.png"/>
 </tile>
 <tile id="57" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_09.png"/>
 </tile>
 <tile id="58" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_10.png"/>
 </tile>
 <tile id="59" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_11.png"/>
 </tile>
 <tile id="60" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_12.png"/>
 </tile>
 <tile id="61" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_13.png"/>
 </tile>
 <tile id="62" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_14.png"/>
 </tile>
 <tile id="63" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_15.png"/>
 </tile>
 <tile id="64" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_16.png"/>
 </tile>
 <tile id="65" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_17.png"/>
 </tile>
 <tile id="66" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_18.png"/>
 </tile>
 <tile id="67" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_19.png"/>
 </tile>
 <tile id="68" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_20.png"/>
 </tile>
 <tile id="69" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_21.png"/>
 </tile>
 <tile id="70" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_22.png"/>
 </tile>
 <tile id="71" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/02_23.png"/>
 </tile>
 <tile id="72" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_00.png"/>
 </tile>
 <tile id="73" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_01.png"/>
 </tile>
 <tile id="74" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_02.png"/>
 </tile>
 <tile id="75" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_03.png"/>
 </tile>
 <tile id="76" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_04.png"/>
 </tile>
 <tile id="77" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_05.png"/>
 </tile>
 <tile id="78" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_06.png"/>
 </tile>
 <tile id="79" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_07.png"/>
 </tile>
 <tile id="80" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_08.png"/>
 </tile>
 <tile id="81" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_09.png"/>
 </tile>
 <tile id="82" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_10.png"/>
 </tile>
 <tile id="83" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_11.png"/>
 </tile>
 <tile id="84" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_12.png"/>
 </tile>
 <tile id="85" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_13.png"/>
 </tile>
 <tile id="86" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_14.png"/>
 </tile>
 <tile id="87" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_15.png"/>
 </tile>
 <tile id="88" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_16.png"/>
 </tile>
 <tile id="89" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_17.png"/>
 </tile>
 <tile id="90" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_18.png"/>
 </tile>
 <tile id="91" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_19.png"/>
 </tile>
 <tile id="92" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_20.png"/>
 </tile>
 <tile id="93" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_21.png"/>
 </tile>
 <tile id="94" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_22.png"/>
 </tile>
 <tile id="95" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/03_23.png"/>
 </tile>
 <tile id="96" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_00.png"/>
 </tile>
 <tile id="97" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_01.png"/>
 </tile>
 <tile id="98" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_02.png"/>
 </tile>
 <tile id="99" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_03.png"/>
 </tile>
 <tile id="100" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_04.png"/>
 </tile>
 <tile id="101" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_05.png"/>
 </tile>
 <tile id="102" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_06.png"/>
 </tile>
 <tile id="103" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_07.png"/>
 </tile>
 <tile id="104" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_08.png"/>
 </tile>
 <tile id="105" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_09.png"/>
 </tile>
 <tile id="106" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_10.png"/>
 </tile>
 <tile id="107" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_11.png"/>
 </tile>
 <tile id="108" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_12.png"/>
 </tile>
 <tile id="109" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_13.png"/>
 </tile>
 <tile id="110" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_14.png"/>
 </tile>
 <tile id="111" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_15.png"/>
 </tile>
 <tile id="112" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_16.png"/>
 </tile>
 <tile id="113" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_17.png"/>
 </tile>
 <tile id="114" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_18.png"/>
 </tile>
 <tile id="115" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_19.png"/>
 </tile>
 <tile id="116" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_20.png"/>
 </tile>
 <tile id="117" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_21.png"/>
 </tile>
 <tile id="118" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_22.png"/>
 </tile>
 <tile id="119" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/04_23.png"/>
 </tile>
 <tile id="120" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_00.png"/>
 </tile>
 <tile id="121" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_01.png"/>
 </tile>
 <tile id="122" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_02.png"/>
 </tile>
 <tile id="123" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_03.png"/>
 </tile>
 <tile id="124" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_04.png"/>
 </tile>
 <tile id="125" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_05.png"/>
 </tile>
 <tile id="126" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_06.png"/>
 </tile>
 <tile id="127" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_07.png"/>
 </tile>
 <tile id="128" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_08.png"/>
 </tile>
 <tile id="129" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_09.png"/>
 </tile>
 <tile id="130" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_10.png"/>
 </tile>
 <tile id="131" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_11.png"/>
 </tile>
 <tile id="132" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_12.png"/>
 </tile>
 <tile id="133" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_13.png"/>
 </tile>
 <tile id="134" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_14.png"/>
 </tile>
 <tile id="135" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_15.png"/>
 </tile>
 <tile id="136" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_16.png"/>
 </tile>
 <tile id="137" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_17.png"/>
 </tile>
 <tile id="138" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_18.png"/>
 </tile>
 <tile id="139" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_19.png"/>
 </tile>
 <tile id="140" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_20.png"/>
 </tile>
 <tile id="141" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_21.png"/>
 </tile>
 <tile id="142" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_22.png"/>
 </tile>
 <tile id="143" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/05_23.png"/>
 </tile>
 <tile id="144" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_00.png"/>
 </tile>
 <tile id="145" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_01.png"/>
 </tile>
 <tile id="146" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_02.png"/>
 </tile>
 <tile id="147" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_03.png"/>
 </tile>
 <tile id="148" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_04.png"/>
 </tile>
 <tile id="149" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_05.png"/>
 </tile>
 <tile id="150" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_06.png"/>
 </tile>
 <tile id="151" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_07.png"/>
 </tile>
 <tile id="152" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_08.png"/>
 </tile>
 <tile id="153" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_09.png"/>
 </tile>
 <tile id="154" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_10.png"/>
 </tile>
 <tile id="155" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_11.png"/>
 </tile>
 <tile id="156" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_12.png"/>
 </tile>
 <tile id="157" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_13.png"/>
 </tile>
 <tile id="158" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_14.png"/>
 </tile>
 <tile id="159" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_15.png"/>
 </tile>
 <tile id="160" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_16.png"/>
 </tile>
 <tile id="161" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_17.png"/>
 </tile>
 <tile id="162" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_18.png"/>
 </tile>
 <tile id="163" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_19.png"/>
 </tile>
 <tile id="164" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_20.png"/>
 </tile>
 <tile id="165" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_21.png"/>
 </tile>
 <tile id="166" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_22.png"/>
 </tile>
 <tile id="167" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/06_23.png"/>
 </tile>
 <tile id="168" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_00.png"/>
 </tile>
 <tile id="169" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_01.png"/>
 </tile>
 <tile id="170" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_02.png"/>
 </tile>
 <tile id="171" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_03.png"/>
 </tile>
 <tile id="172" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_04.png"/>
 </tile>
 <tile id="173" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_05.png"/>
 </tile>
 <tile id="174" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_06.png"/>
 </tile>
 <tile id="175" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_07.png"/>
 </tile>
 <tile id="176" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_08.png"/>
 </tile>
 <tile id="177" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_09.png"/>
 </tile>
 <tile id="178" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_10.png"/>
 </tile>
 <tile id="179" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_11.png"/>
 </tile>
 <tile id="180" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_12.png"/>
 </tile>
 <tile id="181" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_13.png"/>
 </tile>
 <tile id="182" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_14.png"/>
 </tile>
 <tile id="183" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_15.png"/>
 </tile>
 <tile id="184" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_16.png"/>
 </tile>
 <tile id="185" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_17.png"/>
 </tile>
 <tile id="186" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_18.png"/>
 </tile>
 <tile id="187" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_19.png"/>
 </tile>
 <tile id="188" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_20.png"/>
 </tile>
 <tile id="189" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_21.png"/>
 </tile>
 <tile id="190" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_22.png"/>
 </tile>
 <tile id="191" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/07_23.png"/>
 </tile>
 <tile id="192" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_00.png"/>
 </tile>
 <tile id="193" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_01.png"/>
 </tile>
 <tile id="194" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_02.png"/>
 </tile>
 <tile id="195" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_03.png"/>
 </tile>
 <tile id="196" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_04.png"/>
 </tile>
 <tile id="197" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_05.png"/>
 </tile>
 <tile id="198" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_06.png"/>
 </tile>
 <tile id="199" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_07.png"/>
 </tile>
 <tile id="200" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_08.png"/>
 </tile>
 <tile id="201" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_09.png"/>
 </tile>
 <tile id="202" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_10.png"/>
 </tile>
 <tile id="203" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_11.png"/>
 </tile>
 <tile id="204" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_12.png"/>
 </tile>
 <tile id="205" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_13.png"/>
 </tile>
 <tile id="206" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_14.png"/>
 </tile>
 <tile id="207" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_15.png"/>
 </tile>
 <tile id="208" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_16.png"/>
 </tile>
 <tile id="209" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_17.png"/>
 </tile>
 <tile id="210" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_18.png"/>
 </tile>
 <tile id="211" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_19.png"/>
 </tile>
 <tile id="212" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_20.png"/>
 </tile>
 <tile id="213" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_21.png"/>
 </tile>
 <tile id="214" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_22.png"/>
 </tile>
 <tile id="215" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/08_23.png"/>
 </tile>
 <tile id="216" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_00.png"/>
 </tile>
 <tile id="217" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_01.png"/>
 </tile>
 <tile id="218" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_02.png"/>
 </tile>
 <tile id="219" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_03.png"/>
 </tile>
 <tile id="220" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_04.png"/>
 </tile>
 <tile id="221" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_05.png"/>
 </tile>
 <tile id="222" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_06.png"/>
 </tile>
 <tile id="223" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_07.png"/>
 </tile>
 <tile id="224" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_08.png"/>
 </tile>
 <tile id="225" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_09.png"/>
 </tile>
 <tile id="226" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_10.png"/>
 </tile>
 <tile id="227" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_11.png"/>
 </tile>
 <tile id="228" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_12.png"/>
 </tile>
 <tile id="229" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_13.png"/>
 </tile>
 <tile id="230" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_14.png"/>
 </tile>
 <tile id="231" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_15.png"/>
 </tile>
 <tile id="232" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_16.png"/>
 </tile>
 <tile id="233" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_17.png"/>
 </tile>
 <tile id="234" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_18.png"/>
 </tile>
 <tile id="235" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_19.png"/>
 </tile>
 <tile id="236" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_20.png"/>
 </tile>
 <tile id="237" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_21.png"/>
 </tile>
 <tile id="238" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_22.png"/>
 </tile>
 <tile id="239" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/09_23.png"/>
 </tile>
 <tile id="240" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_00.png"/>
 </tile>
 <tile id="241" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_01.png"/>
 </tile>
 <tile id="242" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_02.png"/>
 </tile>
 <tile id="243" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_03.png"/>
 </tile>
 <tile id="244" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_04.png"/>
 </tile>
 <tile id="245" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_05.png"/>
 </tile>
 <tile id="246" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_06.png"/>
 </tile>
 <tile id="247" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_07.png"/>
 </tile>
 <tile id="248" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_08.png"/>
 </tile>
 <tile id="249" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_09.png"/>
 </tile>
 <tile id="250" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_10.png"/>
 </tile>
 <tile id="251" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_11.png"/>
 </tile>
 <tile id="252" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_12.png"/>
 </tile>
 <tile id="253" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_13.png"/>
 </tile>
 <tile id="254" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_14.png"/>
 </tile>
 <tile id="255" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_15.png"/>
 </tile>
 <tile id="256" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_16.png"/>
 </tile>
 <tile id="257" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_17.png"/>
 </tile>
 <tile id="258" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_18.png"/>
 </tile>
 <tile id="259" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_19.png"/>
 </tile>
 <tile id="260" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_20.png"/>
 </tile>
 <tile id="261" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_21.png"/>
 </tile>
 <tile id="262" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_22.png"/>
 </tile>
 <tile id="263" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/10_23.png"/>
 </tile>
 <tile id="264" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_00.png"/>
 </tile>
 <tile id="265" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_01.png"/>
 </tile>
 <tile id="266" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_02.png"/>
 </tile>
 <tile id="267" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_03.png"/>
 </tile>
 <tile id="268" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_04.png"/>
 </tile>
 <tile id="269" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_05.png"/>
 </tile>
 <tile id="270" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_06.png"/>
 </tile>
 <tile id="271" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_07.png"/>
 </tile>
 <tile id="272" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_08.png"/>
 </tile>
 <tile id="273" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_09.png"/>
 </tile>
 <tile id="274" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_10.png"/>
 </tile>
 <tile id="275" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_11.png"/>
 </tile>
 <tile id="276" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_12.png"/>
 </tile>
 <tile id="277" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_13.png"/>
 </tile>
 <tile id="278" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_14.png"/>
 </tile>
 <tile id="279" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_15.png"/>
 </tile>
 <tile id="280" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_16.png"/>
 </tile>
 <tile id="281" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_17.png"/>
 </tile>
 <tile id="282" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_18.png"/>
 </tile>
 <tile id="283" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_19.png"/>
 </tile>
 <tile id="284" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_20.png"/>
 </tile>
 <tile id="285" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_21.png"/>
 </tile>
 <tile id="286" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_22.png"/>
 </tile>
 <tile id="287" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/strata/11_23.png"/>
 </tile>
 <tile id="288">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/00_00.png"/>
 </tile>
 <tile id="289">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/00_01.png"/>
 </tile>
 <tile id="290">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/00_02.png"/>
 </tile>
 <tile id="291">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/00_03.png"/>
 </tile>
 <tile id="292">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/00_04.png"/>
 </tile>
 <tile id="293">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/00_05.png"/>
 </tile>
 <tile id="294">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/00_06.png"/>
 </tile>
 <tile id="295">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/00_07.png"/>
 </tile>
 <tile id="296">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/00_08.png"/>
 </tile>
 <tile id="297">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/00_09.png"/>
 </tile>
 <tile id="298">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/01_00.png"/>
 </tile>
 <tile id="299">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/01_01.png"/>
 </tile>
 <tile id="300">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/01_02.png"/>
 </tile>
 <tile id="301">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/01_03.png"/>
 </tile>
 <tile id="302">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/01_04.png"/>
 </tile>
 <tile id="303">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/01_05.png"/>
 </tile>
 <tile id="304">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/01_06.png"/>
 </tile>
 <tile id="305">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/01_07.png"/>
 </tile>
 <tile id="306">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/01_08.png"/>
 </tile>
 <tile id="307">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/01_09.png"/>
 </tile>
 <tile id="308">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/02_00.png"/>
 </tile>
 <tile id="309">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/02_01.png"/>
 </tile>
 <tile id="310">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/02_02.png"/>
 </tile>
 <tile id="311">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/02_03.png"/>
 </tile>
 <tile id="312">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/02_04.png"/>
 </tile>
 <tile id="313">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/02_05.png"/>
 </tile>
 <tile id="314">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/02_06.png"/>
 </tile>
 <tile id="315">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/02_07.png"/>
 </tile>
 <tile id="316">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/02_08.png"/>
 </tile>
 <tile id="317">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/02_09.png"/>
 </tile>
 <tile id="318">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/03_00.png"/>
 </tile>
 <tile id="319">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/03_01.png"/>
 </tile>
 <tile id="320">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/03_02.png"/>
 </tile>
 <tile id="321">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/03_03.png"/>
 </tile>
 <tile id="322">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/03_04.png"/>
 </tile>
 <tile id="323">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/03_05.png"/>
 </tile>
 <tile id="324">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/03_06.png"/>
 </tile>
 <tile id="325">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/03_07.png"/>
 </tile>
 <tile id="326">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/03_08.png"/>
 </tile>
 <tile id="327">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/03_09.png"/>
 </tile>
 <tile id="328">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/04_00.png"/>
 </tile>
 <tile id="329">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/04_01.png"/>
 </tile>
 <tile id="330">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/04_02.png"/>
 </tile>
 <tile id="331">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/04_03.png"/>
 </tile>
 <tile id="332">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/04_04.png"/>
 </tile>
 <tile id="333">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/04_05.png"/>
 </tile>
 <tile id="334">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/04_06.png"/>
 </tile>
 <tile id="335">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/04_07.png"/>
 </tile>
 <tile id="336">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/04_08.png"/>
 </tile>
 <tile id="337">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/04_09.png"/>
 </tile>
 <tile id="338">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/05_00.png"/>
 </tile>
 <tile id="339">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/05_01.png"/>
 </tile>
 <tile id="340">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/05_02.png"/>
 </tile>
 <tile id="341">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/05_03.png"/>
 </tile>
 <tile id="342">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/05_04.png"/>
 </tile>
 <tile id="343">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/05_05.png"/>
 </tile>
 <tile id="344">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/05_06.png"/>
 </tile>
 <tile id="345">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/05_07.png"/>
 </tile>
 <tile id="346">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/05_08.png"/>
 </tile>
 <tile id="347">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/05_09.png"/>
 </tile>
 <tile id="348">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/06_00.png"/>
 </tile>
 <tile id="349">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/06_01.png"/>
 </tile>
 <tile id="350">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/06_02.png"/>
 </tile>
 <tile id="351">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/06_03.png"/>
 </tile>
 <tile id="352">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/06_04.png"/>
 </tile>
 <tile id="353">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/06_05.png"/>
 </tile>
 <tile id="354">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/06_06.png"/>
 </tile>
 <tile id="355">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/06_07.png"/>
 </tile>
 <tile id="356">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/06_08.png"/>
 </tile>
 <tile id="357">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/06_09.png"/>
 </tile>
 <tile id="358">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/07_00.png"/>
 </tile>
 <tile id="359">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/07_01.png"/>
 </tile>
 <tile id="360">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/07_02.png"/>
 </tile>
 <tile id="361">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/07_03.png"/>
 </tile>
 <tile id="362">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/07_04.png"/>
 </tile>
 <tile id="363">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/07_05.png"/>
 </tile>
 <tile id="364">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/07_06.png"/>
 </tile>
 <tile id="365">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/07_07.png"/>
 </tile>
 <tile id="366">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/07_08.png"/>
 </tile>
 <tile id="367">
  <image width="16" height="16" source="../../assets/sprites/meadow/hollow/07_09.png"/>
 </tile>
 <tile id="368">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/00_0.png"/>
 </tile>
 <tile id="369">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/00_1.png"/>
 </tile>
 <tile id="370">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/00_2.png"/>
 </tile>
 <tile id="371">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/01_0.png"/>
 </tile>
 <tile id="372">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/01_1.png"/>
 </tile>
 <tile id="373">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/01_2.png"/>
 </tile>
 <tile id="374">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/02_0.png"/>
 </tile>
 <tile id="375">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/02_1.png"/>
 </tile>
 <tile id="376">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/02_2.png"/>
 </tile>
 <tile id="377">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/03_0.png"/>
 </tile>
 <tile id="378">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/03_1.png"/>
 </tile>
 <tile id="379">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/03_2.png"/>
 </tile>
 <tile id="380">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/04_0.png"/>
 </tile>
 <tile id="381">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/04_1.png"/>
 </tile>
 <tile id="382">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/04_2.png"/>
 </tile>
 <tile id="383">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/05_0.png"/>
 </tile>
 <tile id="384">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/05_1.png"/>
 </tile>
 <tile id="385">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/05_2.png"/>
 </tile>
 <tile id="386">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/06_0.png"/>
 </tile>
 <tile id="387">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/06_1.png"/>
 </tile>
 <tile id="388">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/06_2.png"/>
 </tile>
 <tile id="389">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/07_0.png"/>
 </tile>
 <tile id="390">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/07_1.png"/>
 </tile>
 <tile id="391">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/07_2.png"/>
 </tile>
 <tile id="392">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/08_0.png"/>
 </tile>
 <tile id="393">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/08_1.png"/>
 </tile>
 <tile id="394">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/08_2.png"/>
 </tile>
 <tile id="395">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/09_0.png"/>
 </tile>
 <tile id="396">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/09_1.png"/>
 </tile>
 <tile id="397">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/09_2.png"/>
 </tile>
 <tile id="398">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/10_0.png"/>
 </tile>
 <tile id="399">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/10_1.png"/>
 </tile>
 <tile id="400">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/10_2.png"/>
 </tile>
 <tile id="401">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/11_0.png"/>
 </tile>
 <tile id="402">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/11_1.png"/>
 </tile>
 <tile id="403">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/11_2.png"/>
 </tile>
 <tile id="404">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/12_0.png"/>
 </tile>
 <tile id="405">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/12_1.png"/>
 </tile>
 <tile id="406">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/12_2.png"/>
 </tile>
 <tile id="407">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/13_0.png"/>
 </tile>
 <tile id="408">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/13_1.png"/>
 </tile>
 <tile id="409">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/13_2.png"/>
 </tile>
 <tile id="410">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/14_0.png"/>
 </tile>
 <tile id="411">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/14_1.png"/>
 </tile>
 <tile id="412">
  <image width="16" height="16" source="../../assets/sprites/meadow/topsoil/14_2.png"/>
 </tile>
 <tile id="413">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_01.png"/>
 </tile>
 <tile id="414">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_02.png"/>
 </tile>
 <tile id="415">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_03.png"/>
 </tile>
 <tile id="416">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_04.png"/>
 </tile>
 <tile id="417">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_05.png"/>
 </tile>
 <tile id="418">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_06.png"/>
 </tile>
 <tile id="419">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_07.png"/>
 </tile>
 <tile id="420">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_08.png"/>
 </tile>
 <tile id="421">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_09.png"/>
 </tile>
 <tile id="422">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_10.png"/>
 </tile>
 <tile id="423">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_11.png"/>
 </tile>
 <tile id="424">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_12.png"/>
 </tile>
 <tile id="425">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_13.png"/>
 </tile>
 <tile id="426">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_14.png"/>
 </tile>
 <tile id="427">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/0_15.png"/>
 </tile>
 <tile id="428">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_01.png"/>
 </tile>
 <tile id="429">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_02.png"/>
 </tile>
 <tile id="430">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_03.png"/>
 </tile>
 <tile id="431">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_04.png"/>
 </tile>
 <tile id="432">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_05.png"/>
 </tile>
 <tile id="433">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_06.png"/>
 </tile>
 <tile id="434">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_07.png"/>
 </tile>
 <tile id="435">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_08.png"/>
 </tile>
 <tile id="436">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_09.png"/>
 </tile>
 <tile id="437">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_10.png"/>
 </tile>
 <tile id="438">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_11.png"/>
 </tile>
 <tile id="439">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_12.png"/>
 </tile>
 <tile id="440">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_13.png"/>
 </tile>
 <tile id="441">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_14.png"/>
 </tile>
 <tile id="442">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/1_15.png"/>
 </tile>
 <tile id="443">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_01.png"/>
 </tile>
 <tile id="444">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_02.png"/>
 </tile>
 <tile id="445">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_03.png"/>
 </tile>
 <tile id="446">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_04.png"/>
 </tile>
 <tile id="447">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_05.png"/>
 </tile>
 <tile id="448">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_06.png"/>
 </tile>
 <tile id="449">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_07.png"/>
 </tile>
 <tile id="450">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_08.png"/>
 </tile>
 <tile id="451">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_09.png"/>
 </tile>
 <tile id="452">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_10.png"/>
 </tile>
 <tile id="453">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_11.png"/>
 </tile>
 <tile id="454">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_12.png"/>
 </tile>
 <tile id="455">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_13.png"/>
 </tile>
 <tile id="456">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_14.png"/>
 </tile>
 <tile id="457">
  <image width="16" height="16" source="../../assets/sprites/meadow/shade/2_15.png"/>
 </tile>
 <tile id="458">
  <image width="80" height="48" source="../../assets/sprites/meadow/buried/amber.png"/>
 </tile>
 <tile id="459">
  <image width="32" height="32" source="../../assets/sprites/meadow/buried/ammonite.png"/>
 </tile>
 <tile id="460">
  <image width="48" height="32" source="../../assets/sprites/meadow/buried/boulders_0.png"/>
 </tile>
 <tile id="461">
  <image width="48" height="32" source="../../assets/sprites/meadow/buried/boulders_1.png"/>
 </tile>
 <tile id="462">
  <image width="48" height="32" source="../../assets/sprites/meadow/buried/boulders_2.png"/>
 </tile>
 <tile id="463">
  <image width="48" height="32" source="../../assets/sprites/meadow/buried/fish.png"/>
 </tile>
 <tile id="464">
  <image width="80" height="48" source="../../assets/sprites/meadow/buried/quartz.png"/>
 </tile>
 <tile id="465">
  <image width="48" height="48" source="../../assets/sprites/meadow/buried/rootlets_0.png"/>
 </tile>
 <tile id="466">
  <image width="48" height="48" source="../../assets/sprites/meadow/buried/rootlets_1.png"/>
 </tile>
 <tile id="467">
  <image width="80" height="80" source="../../assets/sprites/meadow/buried/roots_0.png"/>
 </tile>
 <tile id="468">
  <image width="80" height="80" source="../../assets/sprites/meadow/buried/roots_1.png"/>
 </tile>
 <tile id="469">
  <image width="112" height="48" source="../../assets/sprites/meadow/buried/saurian.png"/>
 </tile>
 <tile id="470">
  <image width="32" height="32" source="../../assets/sprites/meadow/buried/urn.png"/>
 </tile>
 <tile id="471">
  <properties>
   <property name="glow" type="color" value="#8070e0ff"/>
   <property name="glow_size" type="int" value="88"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/meadow/cave/glowcaps_0.png"/>
 </tile>
 <tile id="472">
  <properties>
   <property name="glow" type="color" value="#8070e0ff"/>
   <property name="glow_size" type="int" value="88"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/meadow/cave/glowcaps_1.png"/>
 </tile>
 <tile id="473">
  <properties>
   <property name="flicker" type="float" value="0.15"/>
   <property name="glow" type="color" value="#b0ffc878"/>
   <property name="glow_size" type="int" value="120"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/meadow/cave/lantern.png"/>
 </tile>
 <tile id="474">
  <image width="48" height="48" source="../../assets/sprites/meadow/cave/mouth_3.png"/>
 </tile>
 <tile id="475">
  <image width="48" height="64" source="../../assets/sprites/meadow/cave/mouth_4.png"/>
 </tile>
 <tile id="476">
  <image width="48" height="80" source="../../assets/sprites/meadow/cave/mouth_5.png"/>
 </tile>
 <tile id="477">
  <image width="48" height="96" source="../../assets/sprites/meadow/cave/mouth_6.png"/>
 </tile>
 <tile id="478">
  <image width="48" height="144" source="../../assets/sprites/meadow/cave/mouth_9.png"/>
 </tile>
 <tile id="479">
  <image width="32" height="32" source="../../assets/sprites/meadow/cave/stalactites_0.png"/>
 </tile>
 <tile id="480">
  <image width="32" height="32" source="../../assets/sprites/meadow/cave/stalactites_1.png"/>
 </tile>
 <tile id="481">
  <image width="16" height="16" source="../../assets/sprites/meadow/pond/depths.png"/>
 </tile>
 <tile id="482">
  <image width="16" height="32" source="../../assets/sprites/meadow/pond/reeds.png"/>
 </tile>
 <tile id="483">
  <image width="16" height="16" source="../../assets/sprites/meadow/pond/shallows.png"/>
 </tile>
 <tile id="484">
  <image width="16" height="16" source="../../assets/sprites/meadow/pond/weeds_0.png"/>
 </tile>
 <tile id="485">
  <image width="16" height="16" source="../../assets/sprites/meadow/pond/weeds_1.png"/>
 </tile>
 <tile id="486">
  <image width="96" height="112" source="../../assets/sprites/meadow/pond/willow.png"/>
 </tile>
 <tile id="487">
  <image width="112" height="176" source="../../assets/sprites/meadow/sights/balloon.png"/>
 </tile>
 <tile id="488">
  <image width="336" height="240" source="../../assets/sprites/meadow/sights/great_oak.png"/>
 </tile>
 <tile id="489">
  <properties>
   <property name="glow" type="color" value="#30ffc878"/>
   <property name="glow_size" type="int" value="160"/>
  </properties>
  <image width="80" height="144" source="../../assets/sprites/meadow/sights/mill_104.png"/>
 </tile>
 <tile id="490">
  <properties>
   <property name="glow" type="color" value="#30ffc878"/>
   <property name="glow_size" type="int" value="160"/>
  </properties>
  <image width="80" height="144" source="../../assets/sprites/meadow/sights/mill_88.png"/>
 </tile>
 <tile id="491">
  <properties>
   <property name="flicker" type="float" value="0.1"/>
   <property name="glow" type="color" value="#70ffc878"/>
   <property name="glow_size" type="int" value="176"/>
  </properties>
  <image width="112" height="160" source="../../assets/sprites/meadow/sights/ruin.png"/>
 </tile>
 <tile id="492">
  <image width="144" height="144" source="../../assets/sprites/meadow/sights/wheel_64_0.png"/>
  <animation>
   <frame tileid="492" duration="125"/>
   <frame tileid="493" duration="125"/>
   <frame tileid="494" duration="125"/>
   <frame tileid="495" duration="125"/>
   <frame tileid="496" duration="125"/>
   <frame tileid="497" duration="125"/>
   <frame tileid="498" duration="125"/>
   <frame tileid="499" duration="125"/>
   <frame tileid="500" duration="125"/>
   <frame tileid="501" duration="125"/>
  </animation>
 </tile>
 <tile id="493">
  <image width="144" height="144" source="../../assets/sprites/meadow/sights/wheel_64_1.png"/>
 </tile>
 <tile id="494">
  <image width="144" height="144" source="../../assets/sprites/meadow/sights/wheel_64_2.png"/>
 </tile>
 <tile id="495">
  <image width="144" height="144" source="../../assets/sprites/meadow/sights/wheel_64_3.png"/>
 </tile>
 <tile id="496">
  <image width="144" height="144" source="../../assets/sprites/meadow/sights/wheel_64_4.png"/>
 </tile>
 <tile id="497">
  <image width="144" height="144" source="../../assets/sprites/meadow/sights/wheel_64_5.png"/>
 </tile>
 <tile id="498">
  <image width="144" height="144" source="../../assets/sprites/meadow/sights/wheel_64_6.png"/>
 </tile>
 <tile id="499">
  <image width="144" height="144" source="../../assets/sprites/meadow/sights/wheel_64_7.png"/>
 </tile>
 <tile id="500">
  <image width="144" height="144" source="../../assets/sprites/meadow/sights/wheel_64_8.png"/>
 </tile>
 <tile id="501">
  <image width="144" height="144" source="../../assets/sprites/meadow/sights/wheel_64_9.png"/>
 </tile>
 <tile id="502">
  <image width="176" height="176" source="../../assets/sprites/meadow/sights/wheel_80_0.png"/>
  <animation>
   <frame tileid="502" duration="100"/>
   <frame tileid="503" duration="100"/>
   <frame tileid="504" duration="100"/>
   <frame tileid="505" duration="100"/>
   <frame tileid="506" duration="100"/>
   <frame tileid="507" duration="100"/>
   <frame tileid="508" duration="100"/>
   <frame tileid="509" duration="100"/>
   <frame tileid="510" duration="100"/>
   <frame tileid="511" duration="100"/>
  </animation>
 </tile>
 <tile id="503">
  <image width="176" height="176" source="../../assets/sprites/meadow/sights/wheel_80_1.png"/>
 </tile>
 <tile id="504">
  <image width="176" height="176" source="../../assets/sprites/meadow/sights/wheel_80_2.png"/>
 </tile>
 <tile id="505">
  <image width="176" height="176" source="../../assets/sprites/meadow/sights/wheel_80_3.png"/>
 </tile>
 <tile id="506">
  <image width="176" height="176" source="../../assets/sprites/meadow/sights/wheel_80_4.png"/>
 </tile>
 <tile id="507">
  <image width="176" height="176" source="../../assets/sprites/meadow/sights/wheel_80_5.png"/>
 </tile>
 <tile id="508">
  <image width="176" height="176" source="../../assets/sprites/meadow/sights/wheel_80_6.png"/>
 </tile>
 <tile id="509">
  <image width="176" height="176" source="../../assets/sprites/meadow/sights/wheel_80_7.png"/>
 </tile>
 <tile id="510">
  <image width="176" height="176" source="../../assets/sprites/meadow/sights/wheel_80_8.png"/>
 </tile>
 <tile id="511">
  <image width="176" height="176" source="../../assets/sprites/meadow/sights/wheel_80_9.png"/>
 </tile>
</tileset>
