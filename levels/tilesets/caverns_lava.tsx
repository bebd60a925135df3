<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns_lava" tilewidth="16" tileheight="16" tilecount="192" columns="6">
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/caverns.plist"/>
 </properties>
 <image source="../../assets/sprites/caverns/lava/lake.png" width="96" height="512"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="150"/>
   <frame tileid="24" duration="150"/>
   <frame tileid="48" duration="150"/>
   <frame tileid="72" duration="150"/>
   <frame tileid="96" duration="150"/>
   <frame tileid="120" duration="150"/>
   <frame tileid="144" duration="150"/>
   <frame tileid="168" duration="150"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="150"/>
   <frame tileid="25" duration="150"/>
   <frame tileid="49" duration="150"/>
   <frame tileid="73" duration="150"/>
   <frame tileid="97" duration="150"/>
   <frame tileid="121" duration="150"/>
   <frame tileid="145" duration="150"/>
   <frame tileid="169" duration="150"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="150"/>
   <frame tileid="26" duration="150"/>
   <frame tileid="50" duration="150"/>
   <frame tileid="74" duration="150"/>
   <frame tileid="98" duration="150"/>
   <frame tileid="122" duration="150"/>
   <frame tileid="146" duration="150"/>
   <frame tileid="170" duration="150"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="150"/>
   <frame tileid="27" duration="150"/>
   <frame tileid="51" duration="150"/>
   <frame tileid="75" duration="150"/>
   <frame tileid="99" duration="150"/>
   <frame tileid="123" duration="150"/>
   <frame tileid="147" duration="150"/>
   <frame tileid="171" duration="150"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="150"/>
   <frame tileid="28" duration="150"/>
   <frame tileid="52" duration="150"/>
   <frame tileid="76" duration="150"/>
   <frame tileid="100" duration="150"/>
   <frame tileid="124" duration="150"/>
   <frame tileid="148" duration="150"/>
   <frame tileid="172" duration="150"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="150"/>
   <frame tileid="29" duration="150"/>
   <frame tileid="53" duration="150"/>
   <frame tileid="77" duration="150"/>
   <frame tileid="101" duration="150"/>
   <frame tileid="125" duration="150"/>
   <frame tileid="149" duration="150"/>
   <frame tileid="173" duration="150"/>
  </animation>
 </tile>
 <tile id="6" type="hazard">
  <properties>
   <property name="flicker" type="float" value="0.2"/>
   <property name="glow" type="color" value="#58ff9848"/>
   <property name="glow_size" type="int" value="160"/>
  </properties>
  <animation>
   <frame tileid="6" duration="150"/>
   <frame tileid="30" duration="150"/>
   <frame tileid="54" duration="150"/>
   <frame tileid="78" duration="150"/>
   <frame tileid="102" duration="150"/>
   <frame tileid="126" duration="150"/>
   <frame tileid="150" duration="150"/>
   <frame tileid="174" duration="150"/>
  </animation>
 </tile>
 <tile id="7" type="hazard">
  <properties>
   <property name="flicker" type="float" value="0.2"/>
   <property name="glow" type="color" value="#58ff9848"/>
   <property name="glow_size" type="int" value="160"/>
  </properties>
  <animation>
   <frame tileid="7" duration="150"/>
   <frame tileid="31" duration="150"/>
   <frame tileid="55" duration="150"/>
   <frame tileid="79" duration="150"/>
   <frame tileid="103" duration="150"/>
   <frame tileid="127" duration="150"/>
   <frame tileid="151" duration="150"/>
   <frame tileid="175" duration="150"/>
  </animation>
 </tile>
 <tile id="8" type="hazard">
  <properties>
   <property name="flicker" type="float" value="0.2"/>
   <property name="glow" type="color" value="#58ff9848"/>
   <property name="glow_size" type="int" value="160"/>
  </properties>
  <animation>
   <frame tileid="8" duration="150"/>
   <frame tileid="32" duration="150"/>
   <frame tileid="56" duration="150"/>
   <frame tileid="80" duration="150"/>
   <frame tileid="104" duration="150"/>
   <frame tileid="128" duration="150"/>
   <frame tileid="152" duration="150"/>
   <frame tileid="176" duration="150"/>
  </animation>
 </tile>
 <tile id="9" type="hazard">
  <properties>
   <property name="flicker" type="float" value="0.2"/>
   <property name="glow" type="color" value="#58ff9848"/>
   <property name="glow_size" type="int" value="160"/>
  </properties>
  <animation>
   <frame tileid="9" duration="150"/>
   <frame tileid="33" duration="150"/>
   <frame tileid="57" duration="150"/>
   <frame tileid="81" duration="150"/>
   <frame tileid="105" duration="150"/>
   <frame tileid="129" duration="150"/>
   <frame tileid="153" duration="150"/>
   <frame tileid="177" duration="150"/>
  </animation>
 </tile>
 <tile id="10" type="hazard">
  <properties>
   <property name="flicker" type="float" value="0.2"/>
   <property name="glow" type="color" value="#58ff9848"/>
   <property name="glow_size" type="int" value="160"/>
  </properties>
  <animation>
   <frame tileid="10" duration="150"/>
   <frame tileid="34" duration="150"/>
   <frame tileid="58" duration="150"/>
   <frame tileid="82" duration="150"/>
   <frame tileid="106" duration="150"/>
   <frame tileid="130" duration="150"/>
   <frame tileid="154" duration="150"/>
   <frame tileid="178" duration="150"/>
  </animation>
 </tile>
 <tile id="11" type="hazard">
  <properties>
   <property name="flicker" type="float" value="0.2"/>
   <property name="glow" type="color" value="#58ff9848"/>
   <property name="glow_size" type="int" value="160"/>
  </properties>
  <animation>
   <frame tileid="11" duration="150"/>
   <frame tileid="35" duration="150"/>
   <frame tileid="59" duration="150"/>
   <frame tileid="83" duration="150"/>
   <frame tileid="107" duration="150"/>
   <frame tileid="131" duration="150"/>
   <frame tileid="155" duration="150"/>
   <frame tileid="179" duration="150"/>
  </animation>
 </tile>
 <tile id="12" type="hazard">
  <animation>
   <frame tileid="12" duration="150"/>
   <frame tileid="36" duration="150"/>
   <frame tileid="60" duration="150"/>
   <frame tileid="84" duration="150"/>
   <frame tileid="108" duration="150"/>
   <frame tileid="132" duration="150"/>
   <frame tileid="156" duration="150"/>
   <frame tileid="180" duration="150"/>
  </animation>
 </tile>
 <tile id="13" type="hazard">
  <animation>
   <frame tileid="13" duration="150"/>
   <frame tileid="37" duration="150"/>
   <frame tileid="61" duration="150"/>
   <frame tileid="85" duration="150"/>
   <frame tileid="109" duration="150"/>
   <frame tileid="133" duration="150"/>
   <frame tileid="157" duration="150"/>
   <frame tileid="181" duration="150"/>
  </animation>
 </tile>
 <tile id="14" type="hazard">
  <animation>
   <frame tileid="14" duration="150"/>
   <frame tileid="38" duration="150"/>
   <frame tileid="62" duration="150"/>
   <frame tileid="86" duration="150"/>
   <frame tileid="110" duration="150"/>
   <frame tileid="134" duration="150"/>
   <frame tileid="158" duration="150"/>
   <frame tileid="182" duration="150"/>
  </animation>
 </tile>
 <tile id="15" type="hazard">
  <animation>
   <frame tileid="15" duration="150"/>
   <frame tileid="39" duration="150"/>
   <frame tileid="63" duration="150"/>
   <frame tileid="87" duration="150"/>
   <frame tileid="111" duration="150"/>
   <frame tileid="135" duration="150"/>
   <frame tileid="159" duration="150"/>
   <frame tileid="183" duration="150"/>
  </animation>
 </tile>
 <tile id="16" type="hazard">
  <animation>
   <frame tileid="16" duration="150"/>
   <frame tileid="40" duration="150"/>
   <frame tileid="64" duration="150"/>
   <frame tileid="88" duration="150"/>
   <frame tileid="112" duration="150"/>
   <frame tileid="136" duration="150"/>
   <frame tileid="160" duration="150"/>
   <frame tileid="184" duration="150"/>
  </animation>
 </tile>
 <tile id="17" type="hazard">
  <animation>
   <frame tileid="17" duration="150"/>
   <frame tileid="41" duration="150"/>
   <frame tileid="65" duration="150"/>
   <frame tileid="89" duration="150"/>
   <frame tileid="113" duration="150"/>
   <frame tileid="137" duration="150"/>
   <frame tileid="161" duration="150"/>
   <frame tileid="185" duration="150"/>
  </animation>
 </tile>
 <tile id="18" type="hazard">
  <properties>
   <property name="glow" type="color" value="#28ffb060"/>
   <property name="glow_size" type="int" value="144"/>
  </properties>
  <animation>
   <frame tileid="18" duration="150"/>
   <frame tileid="42" duration="150"/>
   <frame tileid="66" duration="150"/>
   <frame tileid="90" duration="150"/>
   <frame tileid="114" duration="150"/>
   <frame tileid="138" duration="150"/>
   <frame tileid="162" duration="150"/>
   <frame tileid="186" duration="150"/>
  </animation>
 </tile>
 <tile id="19" type="hazard">
  <properties>
   <property name="glow" type="color" value="#28ffb060"/>
   <property name="glow_size" type="int" value="144"/>
  </properties>
  <animation>
   <frame tileid="19" duration="150"/>
   <frame tileid="43" duration="150"/>
   <frame tileid="67" duration="150"/>
   <frame tileid="91" duration="150"/>
   <frame tileid="115" duration="150"/>
   <frame tileid="139" duration="150"/>
   <frame tileid="163" duration="150"/>
   <frame tileid="187" duration="150"/>
  </animation>
 </tile>
 <tile id="20" type="hazard">
  <properties>
   <property name="glow" type="color" value="#28ffb060"/>
   <property name="glow_size" type="int" value="144"/>
  </properties>
  <animation>
   <frame tileid="20" duration="150"/>
   <frame tileid="44" duration="150"/>
   <frame tileid="68" duration="150"/>
   <frame tileid="92" duration="150"/>
   <frame tileid="116" duration="150"/>
   <frame tileid="140" duration="150"/>
   <frame tileid="164" duration="150"/>
   <frame tileid="188" duration="150"/>
  </animation>
 </tile>
 <tile id="21" type="hazard">
  <properties>
   <property name="glow" type="color" value="#28ffb060"/>
   <property name="glow_size" type="int" value="144"/>
  </properties>
  <animation>
   <frame tileid="21" duration="150"/>
   <frame tileid="45" duration="150"/>
   <frame tileid="69" duration="150"/>
   <frame tileid="93" duration="150"/>
   <frame tileid="117" duration="150"/>
   <frame tileid="141" duration="150"/>
   <frame tileid="165" duration="150"/>
   <frame tileid="189" duration="150"/>
  </animation>
 </tile>
 <tile id="22" type="hazard">
  <properties>
   <property name="glow" type="color" value="#28ffb060"/>
   <property name="glow_size" type="int" value="144"/>
  </properties>
  <animation>
   <frame tileid="22" duration="150"/>
   <frame tileid="46" duration="150"/>
   <frame tileid="70" duration="150"/>
   <frame tileid="94" duration="150"/>
   <frame tileid="118" duration="150"/>
   <frame tileid="142" duration="150"/>
   <frame tileid="166" duration="150"/>
   <frame tileid="190" duration="150"/>
  </animation>
 </tile>
 <tile id="23" type="hazard">
  <properties>
   <property name="glow" type="color" value="#28ffb060"/>
   <property name="glow_size" type="int" value="144"/>
  </properties>
  <animation>
   <frame tileid="23" duration="150"/>
   <frame tileid="47" duration="150"/>
   <frame tileid="71" duration="150"/>
   <frame tileid="95" duration="150"/>
   <frame tileid="119" duration="150"/>
   <frame tileid="143" duration="150"/>
   <frame tileid="167" duration="150"/>
   <frame tileid="191" duration="150"/>
  </animation>
 </tile>
 <tile id="30" type="hazard"/>
 <tile id="31" type="hazard"/>
 <tile id="32" type="hazard"/>
 <tile id="33" type="hazard"/>
 <tile id="34" type="hazard"/>
 <tile id="35" type="hazard"/>
 <tile id="36" type="hazard"/>
 <tile id="37" type="hazard"/>
 <tile id="38" type="hazard"/>
 <tile id="39" type="hazard"/>
 <tile id="40" type="hazard"/>
 <tile id="41" type="hazard"/>
 <tile id="42" type="hazard"/>
 <tile id="43" type="hazard"/>
 <tile id="44" type="hazard"/>
 <tile id="45" type="hazard"/>
 <tile id="46" type="hazard"/>
 <tile id="47" type="hazard"/>
 <tile id="54" type="hazard"/>
 <tile id="55" type="hazard"/>
 <tile id="56" type="hazard"/>
 <tile id="57" type="hazard"/>
 <tile id="58" type="hazard"/>
 <tile id="59" type="hazard"/>
 <tile id="60" type="hazard"/>
 <tile id="61" type="hazard"/>
 <tile id="62" type="hazard"/>
 <tile id="63" type="hazard"/>
 <tile id="64" type="hazard"/>
 <tile id="65" type="hazard"/>
 <tile id="66" type="hazard"/>
 <tile id="67" type="hazard"/>
 <tile id="68" type="hazard"/>
 <tile id="69" type="hazard"/>
 <tile id="70" type="hazard"/>
 <tile id="71" type="hazard"/>
 <tile id="78" type="hazard"/>
 <tile id="79" type="hazard"/>
 <tile id="80" type="hazard"/>
 <tile id="81" type="hazard"/>
 <tile id="82" type="hazard"/>
 <tile id="83" type="hazard"/>
 <tile id="84" type="hazard"/>
 <tile id="85" type="hazard"/>
 <tile id="86" type="hazard"/>
 <tile id="87" type="hazard"/>
 <tile id="88" type="hazard"/>
 <tile id="89" type="hazard"/>
 <tile id="90" type="hazard"/>
 <tile id="91" type="hazard"/>
 <tile id="92" type="hazard"/>
 <tile id="93" type="hazard"/>
 <tile id="94" type="hazard"/>
 <tile id="95" type="hazard"/>
 <tile id="102" type="hazard"/>
 <tile id="103" type="hazard"/>
 <tile id="104" type="hazard"/>
 <tile id="105" type="hazard"/>
 <tile id="106" type="hazard"/>
 <tile id="107" type="hazard"/>
 <tile id="108" type="hazard"/>
 <tile id="109" type="hazard"/>
 <tile id="110" type="hazard"/>
 <tile id="111" type="hazard"/>
 <tile id="112" type="hazard"/>
 <tile id="113" type="hazard"/>
 <tile id="114" type="hazard"/>
 <tile id="115" type="hazard"/>
 <tile id="116" type="hazard"/>
 <tile id="117" type="hazard"/>
 <tile id="118" type="hazard"/>
 <tile id="119" type="hazard"/>
 <tile id="126" type="hazard"/>
 <tile id="127" type="hazard"/>
 <tile id="128" type="hazard"/>
 <tile id="129" type="hazard"/>
 <tile id="130" type="hazard"/>
 <tile id="131" type="hazard"/>
 <tile id="132" type="hazard"/>
 <tile id="133" type="hazard"/>
 <tile id="134" type="hazard"/>
 <tile id="135" type="hazard"/>
 <tile id="136" type="hazard"/>
 <tile id="137" type="hazard"/>
 <tile id="138" type="hazard"/>
 <tile id="139" type="hazard"/>
 <tile id="140" type="hazard"/>
 <tile id="141" type="hazard"/>
 <tile id="142" type="hazard"/>
 <tile id="143" type="hazard"/>
 <tile id="150" type="hazard"/>
 <tile id="151" type="hazard"/>
 <tile id="152" type="hazard"/>
 <tile id="153" type="hazard"/>
 <tile id="154" type="hazard"/>
 <tile id="155" type="hazard"/>
 <tile id="156" type="hazard"/>
 <tile id="157" type="hazard"/>
 <tile id="158" type="hazard"/>
 <tile id="159" type="hazard"/>
 <tile id="160" type="hazard"/>
 <tile id="161" type="hazard"/>
 <tile id="162" type="hazard"/>
 <tile id="163" type="hazard"/>
 <tile id="164" type="hazard"/>
 <tile id="165" type="hazard"/>
 <tile id="166" type="hazard"/>
 <tile id="167" type="hazard"/>
 <tile id="174" type="hazard"/>
 <tile id="175" type="hazard"/>
 <tile id="176" type="hazard"/>
 <tile id="177" type="hazard"/>
 <tile id="178" type="hazard"/>
 <tile id="179" type="hazard"/>
 <tile id="180" type="hazard"/>
 <tile id="181" type="hazard"/>
 <tile id="182" type="hazard"/>
 <tile id="183" type="hazard"/>
 <tile id="184" type="hazard"/>
 <tile id="185" type="hazard"/>
 <tile id="186" type="hazard"/>
 <tile id="187" type="hazard"/>
 <tile id="188" type="hazard"/>
 <tile id="189" type="hazard"/>
 <tile id="190" type="hazard"/>
 <tile id="191" type="hazard"/>
</tileset>
