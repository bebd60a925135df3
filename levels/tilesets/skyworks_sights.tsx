<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="skyworks_sights" tilewidth="224" tileheight="192" tilecount="93" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/skyworks.plist"/>
 </properties>
 <tile id="0">
  <image width="64" height="64" source="../../assets/sprites/skyworks/window/slate_round.png"/>
 </tile>
 <tile id="1">
  <image width="48" height="80" source="../../assets/sprites/skyworks/window/slate_tall.png"/>
 </tile>
 <tile id="2">
  <image width="64" height="64" source="../../assets/sprites/skyworks/window/sooty_round.png"/>
 </tile>
 <tile id="3">
  <image width="48" height="80" source="../../assets/sprites/skyworks/window/sooty_tall.png"/>
 </tile>
 <tile id="4">
  <image width="64" height="64" source="../../assets/sprites/skyworks/window/tiled_round.png"/>
 </tile>
 <tile id="5">
  <image width="48" height="80" source="../../assets/sprites/skyworks/window/tiled_tall.png"/>
 </tile>
 <tile id="6">
  <image width="80" height="48" source="../../assets/sprites/skyworks/inlay/chart.png"/>
 </tile>
 <tile id="7">
  <image width="96" height="48" source="../../assets/sprites/skyworks/inlay/gears_0.png"/>
  <animation>
   <frame tileid="7" duration="200"/>
   <frame tileid="8" duration="200"/>
   <frame tileid="9" duration="200"/>
   <frame tileid="10" duration="200"/>
  </animation>
 </tile>
 <tile id="8">
  <image width="96" height="48" source="../../assets/sprites/skyworks/inlay/gears_1.png"/>
 </tile>
 <tile id="9">
  <image width="96" height="48" source="../../assets/sprites/skyworks/inlay/gears_2.png"/>
 </tile>
 <tile id="10">
  <image width="96" height="48" source="../../assets/sprites/skyworks/inlay/gears_3.png"/>
 </tile>
 <tile id="11">
  <image width="32" height="32" source="../../assets/sprites/skyworks/inlay/moon.png"/>
 </tile>
 <tile id="12">
  <image width="128" height="48" source="../../assets/sprites/skyworks/inlay/pipe_a.png"/>
 </tile>
 <tile id="13">
  <image width="64" height="80" source="../../assets/sprites/skyworks/inlay/pipe_b.png"/>
 </tile>
 <tile id="14">
  <image width="96" height="32" source="../../assets/sprites/skyworks/inlay/pipe_c.png"/>
 </tile>
 <tile id="15">
  <image width="32" height="96" source="../../assets/sprites/skyworks/inlay/pipe_d.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="flicker" type="float" value="0.12"/>
   <property name="glow" type="color" value="#58ffd880"/>
   <property name="glow_size" type="int" value="96"/>
  </properties>
  <image width="32" height="48" source="../../assets/sprites/skyworks/inlay/star_0.png"/>
  <animation>
   <frame tileid="16" duration="320"/>
   <frame tileid="17" duration="320"/>
   <frame tileid="18" duration="320"/>
   <frame tileid="19" duration="320"/>
  </animation>
 </tile>
 <tile id="17">
  <image width="32" height="48" source="../../assets/sprites/skyworks/inlay/star_1.png"/>
 </tile>
 <tile id="18">
  <image width="32" height="48" source="../../assets/sprites/skyworks/inlay/star_2.png"/>
 </tile>
 <tile id="19">
  <image width="32" height="48" source="../../assets/sprites/skyworks/inlay/star_3.png"/>
 </tile>
 <tile id="20">
  <image width="32" height="32" source="../../assets/sprites/skyworks/inlay/sun.png"/>
 </tile>
 <tile id="21">
  <image width="48" height="48" source="../../assets/sprites/skyworks/inlay/wheel_0.png"/>
  <animation>
   <frame tileid="21" duration="200"/>
   <frame tileid="22" duration="200"/>
   <frame tileid="23" duration="200"/>
   <frame tileid="24" duration="200"/>
  </animation>
 </tile>
 <tile id="22">
  <image width="48" height="48" source="../../assets/sprites/skyworks/inlay/wheel_1.png"/>
 </tile>
 <tile id="23">
  <image width="48" height="48" source="../../assets/sprites/skyworks/inlay/wheel_2.png"/>
 </tile>
 <tile id="24">
  <image width="48" height="48" source="../../assets/sprites/skyworks/inlay/wheel_3.png"/>
 </tile>
 <tile id="25">
  <image width="32" height="32" source="../../assets/sprites/skyworks/keel/rock2.png"/>
 </tile>
 <tile id="26">
  <image width="48" height="48" source="../../assets/sprites/skyworks/keel/rock3.png"/>
 </tile>
 <tile id="27">
  <image width="64" height="48" source="../../assets/sprites/skyworks/keel/rock4.png"/>
 </tile>
 <tile id="28">
  <image width="96" height="64" source="../../assets/sprites/skyworks/keel/rock6.png"/>
 </tile>
 <tile id="29">
  <image width="128" height="80" source="../../assets/sprites/skyworks/keel/rock8.png"/>
 </tile>
 <tile id="30">
  <image width="32" height="32" source="../../assets/sprites/skyworks/keel/screw_0.png"/>
  <animation>
   <frame tileid="30" duration="70"/>
   <frame tileid="31" duration="70"/>
   <frame tileid="32" duration="70"/>
   <frame tileid="33" duration="70"/>
  </animation>
 </tile>
 <tile id="31">
  <image width="32" height="32" source="../../assets/sprites/skyworks/keel/screw_1.png"/>
 </tile>
 <tile id="32">
  <image width="32" height="32" source="../../assets/sprites/skyworks/keel/screw_2.png"/>
 </tile>
 <tile id="33">
  <image width="32" height="32" source="../../assets/sprites/skyworks/keel/screw_3.png"/>
 </tile>
 <tile id="34">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/bellows_0.png"/>
  <animation>
   <frame tileid="34" duration="170"/>
   <frame tileid="35" duration="170"/>
   <frame tileid="36" duration="170"/>
   <frame tileid="37" duration="170"/>
   <frame tileid="38" duration="170"/>
   <frame tileid="39" duration="170"/>
  </animation>
 </tile>
 <tile id="35">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/bellows_1.png"/>
 </tile>
 <tile id="36">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/bellows_2.png"/>
 </tile>
 <tile id="37">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/bellows_3.png"/>
 </tile>
 <tile id="38">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/bellows_4.png"/>
 </tile>
 <tile id="39">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/bellows_5.png"/>
 </tile>
 <tile id="40">
  <properties>
   <property name="flicker" type="float" value="0"/>
   <property name="glow" type="color" value="#30ffe0c0"/>
   <property name="glow_size" type="int" value="300"/>
  </properties>
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/clock_0.png"/>
  <animation>
   <frame tileid="40" duration="250"/>
   <frame tileid="41" duration="250"/>
   <frame tileid="42" duration="250"/>
   <frame tileid="43" duration="250"/>
  </animation>
 </tile>
 <tile id="41">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/clock_1.png"/>
 </tile>
 <tile id="42">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/clock_2.png"/>
 </tile>
 <tile id="43">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/clock_3.png"/>
 </tile>
 <tile id="44">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/fountain_0.png"/>
  <animation>
   <frame tileid="44" duration="120"/>
   <frame tileid="45" duration="120"/>
   <frame tileid="46" duration="120"/>
   <frame tileid="47" duration="120"/>
  </animation>
 </tile>
 <tile id="45">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/fountain_1.png"/>
 </tile>
 <tile id="46">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/fountain_2.png"/>
 </tile>
 <tile id="47">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/fountain_3.png"/>
 </tile>
 <tile id="48">
  <properties>
   <property name="flicker" type="float" value="0.2"/>
   <property name="glow" type="color" value="#60ff9848"/>
   <property name="glow_size" type="int" value="320"/>
  </properties>
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/furnace_0.png"/>
  <animation>
   <frame tileid="48" duration="160"/>
   <frame tileid="49" duration="160"/>
   <frame tileid="50" duration="160"/>
   <frame tileid="51" duration="160"/>
  </animation>
 </tile>
 <tile id="49">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/furnace_1.png"/>
 </tile>
 <tile id="50">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/furnace_2.png"/>
 </tile>
 <tile id="51">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/furnace_3.png"/>
 </tile>
 <tile id="52">
  <properties>
   <property name="flicker" type="float" value="0.35"/>
   <property name="glow" type="color" value="#5890c8ff"/>
   <property name="glow_size" type="int" value="340"/>
  </properties>
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/loom_0.png"/>
  <animation>
   <frame tileid="52" duration="130"/>
   <frame tileid="53" duration="130"/>
   <frame tileid="54" duration="130"/>
   <frame tileid="55" duration="130"/>
  </animation>
 </tile>
 <tile id="53">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/loom_1.png"/>
 </tile>
 <tile id="54">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/loom_2.png"/>
 </tile>
 <tile id="55">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/loom_3.png"/>
 </tile>
 <tile id="56">
  <properties>
   <property name="flicker" type="float" value="0.08"/>
   <property name="glow" type="color" value="#70ffd890"/>
   <property name="glow_size" type="int" value="340"/>
  </properties>
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/orrery_0.png"/>
  <animation>
   <frame tileid="56" duration="240"/>
   <frame tileid="57" duration="240"/>
   <frame tileid="58" duration="240"/>
  </animation>
 </tile>
 <tile id="57">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/orrery_1.png"/>
 </tile>
 <tile id="58">
  <image width="224" height="192" source="../../assets/sprites/skyworks/sights/orrery_2.png"/>
 </tile>
 <tile id="59">
  <image width="128" height="128" source="../../assets/sprites/skyworks/sights/great_cog_0.png"/>
  <animation>
   <frame tileid="59" duration="160"/>
   <frame tileid="60" duration="160"/>
   <frame tileid="61" duration="160"/>
   <frame tileid="62" duration="160"/>
   <frame tileid="63" duration="160"/>
   <frame tileid="64" duration="160"/>
  </animation>
 </tile>
 <tile id="60">
  <image width="128" height="128" source="../../assets/sprites/skyworks/sights/great_cog_1.png"/>
 </tile>
 <tile id="61">
  <image width="128" height="128" source="../../assets/sprites/skyworks/sights/great_cog_2.png"/>
 </tile>
 <tile id="62">
  <image width="128" height="128" source="../../assets/sprites/skyworks/sights/great_cog_3.png"/>
 </tile>
 <tile id="63">
  <image width="128" height="128" source="../../assets/sprites/skyworks/sights/great_cog_4.png"/>
 </tile>
 <tile id="64">
  <image width="128" height="128" source="../../assets/sprites/skyworks/sights/great_cog_5.png"/>
 </tile>
 <tile id="65">
  <image width="160" height="64" source="../../assets/sprites/skyworks/sights/nest.png"/>
 </tile>
 <tile id="66">
  <image width="96" height="160" source="../../assets/sprites/skyworks/sights/pendulum_0.png"/>
  <animation>
   <frame tileid="66" duration="150"/>
   <frame tileid="67" duration="150"/>
   <frame tileid="70" duration="150"/>
   <frame tileid="71" duration="150"/>
   <frame tileid="72" duration="150"/>
   <frame tileid="73" duration="150"/>
   <frame tileid="74" duration="150"/>
   <frame tileid="75" duration="150"/>
   <frame tileid="76" duration="150"/>
   <frame tileid="77" duration="150"/>
   <frame tileid="68" duration="150"/>
   <frame tileid="69" duration="150"/>
  </animation>
 </tile>
 <tile id="67">
  <image width="96" height="160" source="../../assets/sprites/skyworks/sights/pendulum_1.png"/>
 </tile>
 <tile id="68">
  <image width="96" height="160" source="../../assets/sprites/skyworks/sights/pendulum_10.png"/>
 </tile>
 <tile id="69">
  <image width="96" height="160" source="../../assets/sprites/skyworks/sights/pendulum_11.png"/>
 </tile>
 <tile id="70">
  <image width="96" height="160" source="../../assets/sprites/skyworks/sights/pendulum_2.png"/>
 </tile>
 <tile id="71">
  <image width="96" height="160" source="../../assets/sprites/skyworks/sights/pendulum_3.png"/>
 </tile>
 <tile id="72">
  <image width="96" height="160" source="../../assets/sprites/skyworks/sights/pendulum_4.png"/>
 </tile>
 <tile id="73">
  <image width="96" height="160" source="../../assets/sprites/skyworks/sights/pendulum_5.png"/>
 </tile>
 <tile id="74">
  <image width="96" height="160" source="../../assets/sprites/skyworks/sights/pendulum_6.png"/>
 </tile>
 <tile id="75">
  <image width="96" height="160" source="../../assets/sprites/skyworks/sights/pendulum_7.png"/>
 </tile>
 <tile id="76">
  <image width="96" height="160" source="../../assets/sprites/skyworks/sights/pendulum_8.png"/>
 </tile>
 <tile id="77">
  <image width="96" height="160" source="../../assets/sprites/skyworks/sights/pendulum_9.png"/>
 </tile>
 <tile id="78">
  <image width="96" height="16" source="../../assets/sprites/skyworks/inlay/pipe_e.png"/>
 </tile>
 <tile id="79">
  <image width="80" height="80" source="../../assets/sprites/skyworks/relief/astrolabe.png"/>
 </tile>
 <tile id="80">
  <image width="112" height="48" source="../../assets/sprites/skyworks/relief/cables.png"/>
 </tile>
 <tile id="81">
  <image width="96" height="48" source="../../assets/sprites/skyworks/relief/crest.png"/>
 </tile>
 <tile id="82">
  <image width="112" height="80" source="../../assets/sprites/skyworks/relief/gears.png"/>
 </tile>
 <tile id="83">
  <image width="48" height="80" source="../../assets/sprites/skyworks/relief/shell.png"/>
 </tile>
 <tile id="84">
  <image width="64" height="96" source="../../assets/sprites/skyworks/relief/train.png"/>
 </tile>
 <tile id="85">
  <image width="112" height="32" source="../../assets/sprites/skyworks/relief/waves.png"/>
 </tile>
 <tile id="86">
  <image width="64" height="64" source="../../assets/sprites/skyworks/window/damask_round.png"/>
 </tile>
 <tile id="87">
  <image width="48" height="80" source="../../assets/sprites/skyworks/window/damask_tall.png"/>
 </tile>
 <tile id="88">
  <image width="64" height="64" source="../../assets/sprites/skyworks/window/panelled_round.png"/>
 </tile>
 <tile id="89">
  <image width="48" height="80" source="../../assets/sprites/skyworks/window/panelled_tall.png"/>
 </tile>
 <tile id="90">
  <image width="64" height="64" source="../../assets/sprites/skyworks/window/woven_round.png"/>
 </tile>
 <tile id="91">
  <image width="48" height="80" source="../../assets/sprites/skyworks/window/woven_tall.png"/>
 </tile>
 <tile id="92">
  <image width="160" height="160" source="../../assets/sprites/skyworks/window/panelled_dial.png"/>
 </tile>
</tileset>
