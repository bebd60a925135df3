<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="meadow_monuments" tilewidth="400" tileheight="272" tilecount="99" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/meadow.plist"/>
 </properties>
 <tile id="0" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/00_00.png"/>
 </tile>
 <tile id="1" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/00_01.png"/>
 </tile>
 <tile id="2" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/00_02.png"/>
 </tile>
 <tile id="3" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/00_03.png"/>
 </tile>
 <tile id="4" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/00_04.png"/>
 </tile>
 <tile id="5" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/00_05.png"/>
 </tile>
 <tile id="6" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/01_00.png"/>
 </tile>
 <tile id="7" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/01_01.png"/>
 </tile>
 <tile id="8" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/01_02.png"/>
 </tile>
 <tile id="9" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/01_03.png"/>
 </tile>
 <tile id="10" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/01_04.png"/>
 </tile>
 <tile id="11" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/01_05.png"/>
 </tile>
 <tile id="12" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/02_00.png"/>
 </tile>
 <tile id="13" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/02_01.png"/>
 </tile>
 <tile id="14" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/02_02.png"/>
 </tile>
 <tile id="15" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/02_03.png"/>
 </tile>
 <tile id="16" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/02_04.png"/>
 </tile>
 <tile id="17" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/02_05.png"/>
 </tile>
 <tile id="18" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/03_00.png"/>
 </tile>
 <tile id="19" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/03_01.png"/>
 </tile>
 <tile id="20" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/03_02.png"/>
 </tile>
 <tile id="21" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/03_03.png"/>
 </tile>
 <tile id="22" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/03_04.png"/>
 </tile>
 <tile id="23" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/stone/03_05.png"/>
 </tile>
 <tile id="24">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/00_00.png"/>
 </tile>
 <tile id="25">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/00_01.png"/>
 </tile>
 <tile id="26">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/00_02.png"/>
 </tile>
 <tile id="27">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/00_03.png"/>
 </tile>
 <tile id="28">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/00_04.png"/>
 </tile>
 <tile id="29">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/00_05.png"/>
 </tile>
 <tile id="30">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/01_00.png"/>
 </tile>
 <tile id="31">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/01_01.png"/>
 </tile>
 <tile id="32">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/01_02.png"/>
 </tile>
 <tile id="33">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/01_03.png"/>
 </tile>
 <tile id="34">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/01_04.png"/>
 </tile>
 <tile id="35">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/01_05.png"/>
 </tile>
 <tile id="36">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/02_00.png"/>
 </tile>
 <tile id="37">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/02_01.png"/>
 </tile>
 <tile id="38">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/02_02.png"/>
 </tile>
 <tile id="39">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/02_03.png"/>
 </tile>
 <tile id="40">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/02_04.png"/>
 </tile>
 <tile id="41">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/02_05.png"/>
 </tile>
 <tile id="42">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/03_00.png"/>
 </tile>
 <tile id="43">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/03_01.png"/>
 </tile>
 <tile id="44">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/03_02.png"/>
 </tile>
 <tile id="45">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/03_03.png"/>
 </tile>
 <tile id="46">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/03_04.png"/>
 </tile>
 <tile id="47">
  <image width="16" height="16" source="../../assets/sprites/meadow/monuments/wall/03_05.png"/>
 </tile>
 <tile id="48">
  <image width="400" height="112" source="../../assets/sprites/meadow/monuments/roof.png"/>
 </tile>
 <tile id="49">
  <image width="32" height="64" source="../../assets/sprites/meadow/monuments/window.png"/>
 </tile>
 <tile id="50">
  <image width="96" height="32" source="../../assets/sprites/meadow/monuments/roost.png"/>
 </tile>
 <tile id="51">
  <image width="144" height="224" source="../../assets/sprites/meadow/monuments/great_mill.png"/>
 </tile>
 <tile id="52">
  <image width="32" height="8" source="../../assets/sprites/meadow/monuments/cable.png"/>
 </tile>
 <tile id="53">
  <image width="176" height="128" source="../../assets/sprites/meadow/monuments/old_star.png"/>
 </tile>
 <tile id="54">
  <image width="96" height="80" source="../../assets/sprites/meadow/monuments/bell_0.png"/>
  <animation>
   <frame tileid="54" duration="150"/>
   <frame tileid="57" duration="150"/>
   <frame tileid="60" duration="150"/>
   <frame tileid="63" duration="150"/>
   <frame tileid="66" duration="150"/>
   <frame tileid="69" duration="150"/>
  </animation>
 </tile>
 <tile id="55">
  <image width="96" height="64" source="../../assets/sprites/meadow/monuments/flock_0.png"/>
  <animation>
   <frame tileid="55" duration="70"/>
   <frame tileid="58" duration="70"/>
   <frame tileid="61" duration="70"/>
   <frame tileid="64" duration="70"/>
   <frame tileid="67" duration="70"/>
   <frame tileid="70" duration="70"/>
  </animation>
 </tile>
 <tile id="56">
  <image width="272" height="272" source="../../assets/sprites/meadow/monuments/great_wheel_0.png"/>
  <animation>
   <frame tileid="56" duration="105"/>
   <frame tileid="59" duration="105"/>
   <frame tileid="62" duration="105"/>
   <frame tileid="65" duration="105"/>
   <frame tileid="68" duration="105"/>
   <frame tileid="71" duration="105"/>
  </animation>
 </tile>
 <tile id="57">
  <image width="96" height="80" source="../../assets/sprites/meadow/monuments/bell_1.png"/>
 </tile>
 <tile id="58">
  <image width="96" height="64" source="../../assets/sprites/meadow/monuments/flock_1.png"/>
 </tile>
 <tile id="59">
  <image width="272" height="272" source="../../assets/sprites/meadow/monuments/great_wheel_1.png"/>
 </tile>
 <tile id="60">
  <image width="96" height="80" source="../../assets/sprites/meadow/monuments/bell_2.png"/>
 </tile>
 <tile id="61">
  <image width="96" height="64" source="../../assets/sprites/meadow/monuments/flock_2.png"/>
 </tile>
 <tile id="62">
  <image width="272" height="272" source="../../assets/sprites/meadow/monuments/great_wheel_2.png"/>
 </tile>
 <tile id="63">
  <image width="96" height="80" source="../../assets/sprites/meadow/monuments/bell_3.png"/>
 </tile>
 <tile id="64">
  <image width="96" height="64" source="../../assets/sprites/meadow/monuments/flock_3.png"/>
 </tile>
 <tile id="65">
  <image width="272" height="272" source="../../assets/sprites/meadow/monuments/great_wheel_3.png"/>
 </tile>
 <tile id="66">
  <image width="96" height="80" source="../../assets/sprites/meadow/monuments/bell_4.png"/>
 </tile>
 <tile id="67">
  <image width="96" height="64" source="../../assets/sprites/meadow/monuments/flock_4.png"/>
 </tile>
 <tile id="68">
  <image width="272" height="272" source="../../assets/sprites/meadow/monuments/great_wheel_4.png"/>
 </tile>
 <tile id="69">
  <image width="96" height="80" source="../../assets/sprites/meadow/monuments/bell_5.png"/>
 </tile>
 <tile id="70">
  <image width="96" height="64" source="../../assets/sprites/meadow/monuments/flock_5.png"/>
 </tile>
 <tile id="71">
  <image width="272" height="272" source="../../assets/sprites/meadow/monuments/great_wheel_5.png"/>
 </tile>
 <tile id="72">
  <image width="240" height="128" source="../../assets/sprites/meadow/monuments/fish_faint.png"/>
 </tile>
 <tile id="73">
  <image width="240" height="128" source="../../assets/sprites/meadow/monuments/fish_lit.png"/>
 </tile>
 <tile id="74">
  <image width="240" height="128" source="../../assets/sprites/meadow/monuments/tortoise_faint.png"/>
 </tile>
 <tile id="75">
  <image width="240" height="128" source="../../assets/sprites/meadow/monuments/tortoise_lit.png"/>
 </tile>
 <tile id="76">
  <image width="240" height="128" source="../../assets/sprites/meadow/monuments/hare_faint.png"/>
 </tile>
 <tile id="77">
  <image width="240" height="128" source="../../assets/sprites/meadow/monuments/hare_lit.png"/>
 </tile>
 <tile id="78">
  <image width="96" height="80" source="../../assets/sprites/meadow/monuments/bell_0.png"/>
 </tile>
 <tile id="79">
  <image width="272" height="272" source="../../assets/sprites/meadow/monuments/great_wheel_0.png"/>
 </tile>
 <tile id="80">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_0.png"/>
 </tile>
 <tile id="81">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_5.png"/>
 </tile>
 <tile id="82">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_10.png"/>
 </tile>
 <tile id="83">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_15.png"/>
 </tile>
 <tile id="84">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_20.png"/>
 </tile>
 <tile id="85">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_25.png"/>
 </tile>
 <tile id="86">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_30.png"/>
 </tile>
 <tile id="87">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_35.png"/>
 </tile>
 <tile id="88">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_40.png"/>
 </tile>
 <tile id="89">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_45.png"/>
 </tile>
 <tile id="90">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_50.png"/>
 </tile>
 <tile id="91">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_55.png"/>
 </tile>
 <tile id="92">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_60.png"/>
 </tile>
 <tile id="93">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_65.png"/>
 </tile>
 <tile id="94">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_70.png"/>
 </tile>
 <tile id="95">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_75.png"/>
 </tile>
 <tile id="96">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_80.png"/>
 </tile>
 <tile id="97">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_85.png"/>
 </tile>
 <tile id="98">
  <image width="41" height="41" source="../../assets/sprites/meadow/monuments/cable_at_90.png"/>
 </tile>
</tileset>
