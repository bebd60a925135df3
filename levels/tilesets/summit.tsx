<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="summit" tilewidth="80" tileheight="96" tilecount="169" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/summit.plist"/>
 </properties>
 <tile id="0" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/block.png"/>
 </tile>
 <tile id="1" type="breakable">
  <image width="16" height="16" source="../../assets/sprites/summit/breakable.png"/>
 </tile>
 <tile id="2" type="crumble">
  <image width="16" height="16" source="../../assets/sprites/summit/crumble.png"/>
 </tile>
 <tile id="3" type="ice">
  <image width="16" height="16" source="../../assets/sprites/summit/ice/deep.png"/>
 </tile>
 <tile id="4" type="ice">
  <image width="16" height="16" source="../../assets/sprites/summit/ice/left.png"/>
 </tile>
 <tile id="5" type="ice">
  <image width="16" height="16" source="../../assets/sprites/summit/ice/middle.png"/>
 </tile>
 <tile id="6" type="ice">
  <image width="16" height="16" source="../../assets/sprites/summit/ice/right.png"/>
 </tile>
 <tile id="7" type="ice">
  <image width="16" height="16" source="../../assets/sprites/summit/ice/single.png"/>
 </tile>
 <tile id="8" type="ladder">
  <image width="16" height="16" source="../../assets/sprites/summit/ladder.png"/>
 </tile>
 <tile id="9" type="ladder">
  <image width="16" height="16" source="../../assets/sprites/summit/ladder_top.png"/>
 </tile>
 <tile id="10" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/summit/ledge/left.png"/>
 </tile>
 <tile id="11" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/summit/ledge/middle.png"/>
 </tile>
 <tile id="12" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/summit/ledge/right.png"/>
 </tile>
 <tile id="13" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/summit/ledge/single.png"/>
 </tile>
 <tile id="14" type="slope">
  <properties>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="16"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/summit/slope/high.png"/>
 </tile>
 <tile id="15" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/slope/high_under.png"/>
 </tile>
 <tile id="16" type="slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="8"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/summit/slope/low.png"/>
 </tile>
 <tile id="17" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/slope/low_under.png"/>
 </tile>
 <tile id="18" type="slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="16"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/summit/slope/steep.png"/>
 </tile>
 <tile id="19" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/slope/steep_under.png"/>
 </tile>
 <tile id="20" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/summit/spikes.png"/>
 </tile>
 <tile id="21" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/000.png"/>
 </tile>
 <tile id="22" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/001.png"/>
 </tile>
 <tile id="23" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/004.png"/>
 </tile>
 <tile id="24" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/005.png"/>
 </tile>
 <tile id="25" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/007.png"/>
 </tile>
 <tile id="26" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/016.png"/>
 </tile>
 <tile id="27" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/017.png"/>
 </tile>
 <tile id="28" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/020.png"/>
 </tile>
 <tile id="29" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/021.png"/>
 </tile>
 <tile id="30" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/023.png"/>
 </tile>
 <tile id="31" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/028.png"/>
 </tile>
 <tile id="32" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/029.png"/>
 </tile>
 <tile id="33" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/031.png"/>
 </tile>
 <tile id="34" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/031_1.png"/>
 </tile>
 <tile id="35" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/031_2.png"/>
 </tile>
 <tile id="36" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/064.png"/>
 </tile>
 <tile id="37" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/065.png"/>
 </tile>
 <tile id="38" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/068.png"/>
 </tile>
 <tile id="39" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/069.png"/>
 </tile>
 <tile id="40" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/071.png"/>
 </tile>
 <tile id="41" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/080.png"/>
 </tile>
 <tile id="42" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/081.png"/>
 </tile>
 <tile id="43" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/084.png"/>
 </tile>
 <tile id="44" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/085.png"/>
 </tile>
 <tile id="45" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/087.png"/>
 </tile>
 <tile id="46" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/092.png"/>
 </tile>
 <tile id="47" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/093.png"/>
 </tile>
 <tile id="48" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/095.png"/>
 </tile>
 <tile id="49" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/112.png"/>
 </tile>
 <tile id="50" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/113.png"/>
 </tile>
 <tile id="51" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/116.png"/>
 </tile>
 <tile id="52" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/117.png"/>
 </tile>
 <tile id="53" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/119.png"/>
 </tile>
 <tile id="54" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/124.png"/>
 </tile>
 <tile id="55" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/124_1.png"/>
 </tile>
 <tile id="56" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/124_2.png"/>
 </tile>
 <tile id="57" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/125.png"/>
 </tile>
 <tile id="58" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/127.png"/>
 </tile>
 <tile id="59" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/193.png"/>
 </tile>
 <tile id="60" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/197.png"/>
 </tile>
 <tile id="61" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/199.png"/>
 </tile>
 <tile id="62" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/199_1.png"/>
 </tile>
 <tile id="63" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/199_2.png"/>
 </tile>
 <tile id="64" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/209.png"/>
 </tile>
 <tile id="65" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/213.png"/>
 </tile>
 <tile id="66" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/215.png"/>
 </tile>
 <tile id="67" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/221.png"/>
 </tile>
 <tile id="68" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/223.png"/>
 </tile>
 <tile id="69" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/241.png"/>
 </tile>
 <tile id="70" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/241_1.png"/>
 </tile>
 <tile id="71" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/241_2.png"/>
 </tile>
 <tile id="72" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/245.png"/>
 </tile>
 <tile id="73" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/247.png"/>
 </tile>
 <tile id="74" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/253.png"/>
 </tile>
 <tile id="75" type="solid">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/255.png"/>
 </tile>
 <tile id="76" type="solid" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/255_1.png"/>
 </tile>
 <tile id="77" type="solid" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/255_2.png"/>
 </tile>
 <tile id="78" type="solid" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/255_3.png"/>
 </tile>
 <tile id="79" type="solid" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/255_4.png"/>
 </tile>
 <tile id="80" type="solid" probability="0.01">
  <image width="16" height="16" source="../../assets/sprites/summit/ground/255_5.png"/>
 </tile>
 <tile id="81">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/000.png"/>
 </tile>
 <tile id="82">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/001.png"/>
 </tile>
 <tile id="83">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/004.png"/>
 </tile>
 <tile id="84">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/005.png"/>
 </tile>
 <tile id="85">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/007.png"/>
 </tile>
 <tile id="86">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/016.png"/>
 </tile>
 <tile id="87">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/017.png"/>
 </tile>
 <tile id="88">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/020.png"/>
 </tile>
 <tile id="89">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/021.png"/>
 </tile>
 <tile id="90">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/023.png"/>
 </tile>
 <tile id="91">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/028.png"/>
 </tile>
 <tile id="92">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/029.png"/>
 </tile>
 <tile id="93">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/031.png"/>
 </tile>
 <tile id="94">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/064.png"/>
 </tile>
 <tile id="95">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/065.png"/>
 </tile>
 <tile id="96">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/068.png"/>
 </tile>
 <tile id="97">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/069.png"/>
 </tile>
 <tile id="98">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/071.png"/>
 </tile>
 <tile id="99">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/080.png"/>
 </tile>
 <tile id="100">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/081.png"/>
 </tile>
 <tile id="101">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/084.png"/>
 </tile>
 <tile id="102">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/085.png"/>
 </tile>
 <tile id="103">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/087.png"/>
 </tile>
 <tile id="104">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/092.png"/>
 </tile>
 <tile id="105">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/093.png"/>
 </tile>
 <tile id="106">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/095.png"/>
 </tile>
 <tile id="107">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/112.png"/>
 </tile>
 <tile id="108">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/113.png"/>
 </tile>
 <tile id="109">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/116.png"/>
 </tile>
 <tile id="110">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/117.png"/>
 </tile>
 <tile id="111">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/119.png"/>
 </tile>
 <tile id="112">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/124.png"/>
 </tile>
 <tile id="113">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/125.png"/>
 </tile>
 <tile id="114">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/127.png"/>
 </tile>
 <tile id="115">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/193.png"/>
 </tile>
 <tile id="116">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/197.png"/>
 </tile>
 <tile id="117">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/199.png"/>
 </tile>
 <tile id="118">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/209.png"/>
 </tile>
 <tile id="119">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/213.png"/>
 </tile>
 <tile id="120">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/215.png"/>
 </tile>
 <tile id="121">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/221.png"/>
 </tile>
 <tile id="122">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/223.png"/>
 </tile>
 <tile id="123">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/241.png"/>
 </tile>
 <tile id="124">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/245.png"/>
 </tile>
 <tile id="125">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/247.png"/>
 </tile>
 <tile id="126">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/253.png"/>
 </tile>
 <tile id="127">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/255.png"/>
 </tile>
 <tile id="128" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/255_1.png"/>
 </tile>
 <tile id="129" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/summit/wall/255_2.png"/>
 </tile>
 <tile id="130">
  <image width="80" height="48" source="../../assets/sprites/summit/deco/big_flags_0.png"/>
  <animation>
   <frame tileid="130" duration="200"/>
   <frame tileid="131" duration="200"/>
   <frame tileid="132" duration="200"/>
   <frame tileid="133" duration="200"/>
  </animation>
 </tile>
 <tile id="131">
  <image width="80" height="48" source="../../assets/sprites/summit/deco/big_flags_1.png"/>
 </tile>
 <tile id="132">
  <image width="80" height="48" source="../../assets/sprites/summit/deco/big_flags_2.png"/>
 </tile>
 <tile id="133">
  <image width="80" height="48" source="../../assets/sprites/summit/deco/big_flags_3.png"/>
 </tile>
 <tile id="134">
  <properties>
   <property name="flicker" type="float" value="0.05"/>
   <property name="glow" type="color" value="#28ffc878"/>
   <property name="glow_size" type="int" value="144"/>
  </properties>
  <image width="80" height="80" source="../../assets/sprites/summit/deco/big_hut_0.png"/>
  <animation>
   <frame tileid="134" duration="200"/>
   <frame tileid="135" duration="200"/>
   <frame tileid="136" duration="200"/>
   <frame tileid="137" duration="200"/>
  </animation>
 </tile>
 <tile id="135">
  <image width="80" height="80" source="../../assets/sprites/summit/deco/big_hut_1.png"/>
 </tile>
 <tile id="136">
  <image width="80" height="80" source="../../assets/sprites/summit/deco/big_hut_2.png"/>
 </tile>
 <tile id="137">
  <image width="80" height="80" source="../../assets/sprites/summit/deco/big_hut_3.png"/>
 </tile>
 <tile id="138">
  <image width="48" height="64" source="../../assets/sprites/summit/deco/big_pine.png"/>
 </tile>
 <tile id="139">
  <image width="48" height="64" source="../../assets/sprites/summit/deco/big_shrine.png"/>
 </tile>
 <tile id="140">
  <image width="64" height="96" source="../../assets/sprites/summit/deco/big_tall_pine.png"/>
 </tile>
 <tile id="141">
  <image width="32" height="16" source="../../assets/sprites/summit/deco/floor_boulder.png"/>
 </tile>
 <tile id="142">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_cairn.png"/>
 </tile>
 <tile id="143">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_drift.png"/>
 </tile>
 <tile id="144">
  <image width="32" height="16" source="../../assets/sprites/summit/deco/floor_fence.png"/>
 </tile>
 <tile id="145">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_flag_0.png"/>
  <animation>
   <frame tileid="145" duration="200"/>
   <frame tileid="146" duration="200"/>
   <frame tileid="147" duration="200"/>
   <frame tileid="148" duration="200"/>
  </animation>
 </tile>
 <tile id="146">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_flag_1.png"/>
 </tile>
 <tile id="147">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_flag_2.png"/>
 </tile>
 <tile id="148">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_flag_3.png"/>
 </tile>
 <tile id="149">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_heather_tuft.png"/>
 </tile>
 <tile id="150">
  <image width="32" height="16" source="../../assets/sprites/summit/deco/floor_juniper.png"/>
 </tile>
 <tile id="151">
  <properties>
   <property name="flicker" type="float" value="0.15"/>
   <property name="glow" type="color" value="#58ffc878"/>
   <property name="glow_size" type="int" value="96"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_lantern_0.png"/>
  <animation>
   <frame tileid="151" duration="200"/>
   <frame tileid="152" duration="200"/>
   <frame tileid="153" duration="200"/>
   <frame tileid="154" duration="200"/>
  </animation>
 </tile>
 <tile id="152">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_lantern_1.png"/>
 </tile>
 <tile id="153">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_lantern_2.png"/>
 </tile>
 <tile id="154">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_lantern_3.png"/>
 </tile>
 <tile id="155">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_logs.png"/>
 </tile>
 <tile id="156">
  <image width="32" height="16" source="../../assets/sprites/summit/deco/floor_long_drift.png"/>
 </tile>
 <tile id="157">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_sled.png"/>
 </tile>
 <tile id="158">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_snowhare.png"/>
 </tile>
 <tile id="159">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/floor_tuft.png"/>
 </tile>
 <tile id="160">
  <image width="16" height="32" source="../../assets/sprites/summit/deco/hang_bells_0.png"/>
  <animation>
   <frame tileid="160" duration="200"/>
   <frame tileid="161" duration="200"/>
   <frame tileid="162" duration="200"/>
   <frame tileid="163" duration="200"/>
  </animation>
 </tile>
 <tile id="161">
  <image width="16" height="32" source="../../assets/sprites/summit/deco/hang_bells_1.png"/>
 </tile>
 <tile id="162">
  <image width="16" height="32" source="../../assets/sprites/summit/deco/hang_bells_2.png"/>
 </tile>
 <tile id="163">
  <image width="16" height="32" source="../../assets/sprites/summit/deco/hang_bells_3.png"/>
 </tile>
 <tile id="164">
  <image width="16" height="16" source="../../assets/sprites/summit/deco/hang_moss.png"/>
 </tile>
 <tile id="165">
  <image width="16" height="32" source="../../assets/sprites/summit/deco/hang_pennant_0.png"/>
  <animation>
   <frame tileid="165" duration="200"/>
   <frame tileid="166" duration="200"/>
   <frame tileid="167" duration="200"/>
   <frame tileid="168" duration="200"/>
  </animation>
 </tile>
 <tile id="166">
  <image width="16" height="32" source="../../assets/sprites/summit/deco/hang_pennant_1.png"/>
 </tile>
 <tile id="167">
  <image width="16" height="32" source="../../assets/sprites/summit/deco/hang_pennant_2.png"/>
 </tile>
 <tile id="168">
  <image width="16" height="32" source="../../assets/sprites/summit/deco/hang_pennant_3.png"/>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="54">
   <wangcolor name="Ground" color="#6abe30" tile="54" probability="1">
    <properties>
     <property name="lone_tile" type="int" value="21"/>
    </properties>
   </wangcolor>
   <wangtile tileid="22" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="23" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="24" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="25" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="34" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="35" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="37" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="38" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="39" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="40" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="41" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="43" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="44" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="45" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="46" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="47" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="48" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="49" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="50" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="51" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="52" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="53" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="54" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="55" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="56" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="57" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="59" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="60" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="61" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="62" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="63" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="64" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="65" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="66" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="67" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="68" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="69" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="70" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="71" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="72" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="73" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="74" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="75" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="76" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="77" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="78" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="79" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="80" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Back wall" type="mixed" tile="112">
   <wangcolor name="Back wall" color="#847e87" tile="112" probability="1">
    <properties>
     <property name="lone_tile" type="int" value="81"/>
    </properties>
   </wangcolor>
   <wangtile tileid="82" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="83" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="84" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="85" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="86" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="87" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="88" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="89" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="90" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="91" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="92" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="93" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="94" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="95" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="96" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="97" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="98" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="99" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="100" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="101" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="102" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="103" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="104" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="105" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="106" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="107" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="108" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="109" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="110" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="111" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="112" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="113" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="114" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="115" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="116" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="117" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="118" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="119" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="120" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="121" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="122" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="123" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="124" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="125" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="126" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="127" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="128" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="129" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
