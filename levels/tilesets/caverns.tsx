<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns" tilewidth="96" tileheight="96" tilecount="160" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/caverns.plist"/>
 </properties>
 <tile id="0" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/block.png"/>
 </tile>
 <tile id="1" type="breakable">
  <image width="16" height="16" source="../../assets/sprites/caverns/breakable.png"/>
 </tile>
 <tile id="2" type="crumble">
  <image width="16" height="16" source="../../assets/sprites/caverns/crumble.png"/>
 </tile>
 <tile id="3" type="ladder">
  <image width="16" height="16" source="../../assets/sprites/caverns/ladder.png"/>
 </tile>
 <tile id="4" type="ladder">
  <image width="16" height="16" source="../../assets/sprites/caverns/ladder_top.png"/>
 </tile>
 <tile id="5" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/caverns/lava/deep.png"/>
 </tile>
 <tile id="6" type="hazard">
  <properties>
   <property name="flicker" type="float" value="0.25"/>
   <property name="glow" type="color" value="#48ff9040"/>
   <property name="glow_size" type="int" value="112"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/caverns/lava/top_0.png"/>
  <animation>
   <frame tileid="6" duration="150"/>
   <frame tileid="7" duration="150"/>
   <frame tileid="8" duration="150"/>
   <frame tileid="9" duration="150"/>
  </animation>
 </tile>
 <tile id="7" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/caverns/lava/top_1.png"/>
 </tile>
 <tile id="8" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/caverns/lava/top_2.png"/>
 </tile>
 <tile id="9" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/caverns/lava/top_3.png"/>
 </tile>
 <tile id="10" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/caverns/ledge/left.png"/>
 </tile>
 <tile id="11" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/caverns/ledge/middle.png"/>
 </tile>
 <tile id="12" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/caverns/ledge/right.png"/>
 </tile>
 <tile id="13" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/caverns/ledge/single.png"/>
 </tile>
 <tile id="14" type="slope">
  <properties>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="16"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/caverns/slope/high.png"/>
 </tile>
 <tile id="15" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/slope/high_under.png"/>
 </tile>
 <tile id="16" type="slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="8"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/caverns/slope/low.png"/>
 </tile>
 <tile id="17" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/slope/low_under.png"/>
 </tile>
 <tile id="18" type="slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="16"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/caverns/slope/steep.png"/>
 </tile>
 <tile id="19" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/slope/steep_under.png"/>
 </tile>
 <tile id="20" type="hazard">
  <properties>
   <property name="glow" type="color" value="#48ffffff"/>
   <property name="glow_size" type="int" value="80"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/caverns/spikes.png"/>
 </tile>
 <tile id="21">
  <image width="16" height="16" source="../../assets/sprites/caverns/water/deep.png"/>
 </tile>
 <tile id="22">
  <image width="16" height="16" source="../../assets/sprites/caverns/water/top_0.png"/>
  <animation>
   <frame tileid="22" duration="150"/>
   <frame tileid="23" duration="150"/>
   <frame tileid="24" duration="150"/>
   <frame tileid="25" duration="150"/>
  </animation>
 </tile>
 <tile id="23">
  <image width="16" height="16" source="../../assets/sprites/caverns/water/top_1.png"/>
 </tile>
 <tile id="24">
  <image width="16" height="16" source="../../assets/sprites/caverns/water/top_2.png"/>
 </tile>
 <tile id="25">
  <image width="16" height="16" source="../../assets/sprites/caverns/water/top_3.png"/>
 </tile>
 <tile id="26" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/000.png"/>
 </tile>
 <tile id="27" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/001.png"/>
 </tile>
 <tile id="28" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/004.png"/>
 </tile>
 <tile id="29" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/005.png"/>
 </tile>
 <tile id="30" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/007.png"/>
 </tile>
 <tile id="31" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/016.png"/>
 </tile>
 <tile id="32" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/017.png"/>
 </tile>
 <tile id="33" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/020.png"/>
 </tile>
 <tile id="34" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/021.png"/>
 </tile>
 <tile id="35" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/023.png"/>
 </tile>
 <tile id="36" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/028.png"/>
 </tile>
 <tile id="37" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/029.png"/>
 </tile>
 <tile id="38" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/031.png"/>
 </tile>
 <tile id="39" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/031_1.png"/>
 </tile>
 <tile id="40" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/031_2.png"/>
 </tile>
 <tile id="41" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/064.png"/>
 </tile>
 <tile id="42" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/065.png"/>
 </tile>
 <tile id="43" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/068.png"/>
 </tile>
 <tile id="44" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/069.png"/>
 </tile>
 <tile id="45" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/071.png"/>
 </tile>
 <tile id="46" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/080.png"/>
 </tile>
 <tile id="47" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/081.png"/>
 </tile>
 <tile id="48" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/084.png"/>
 </tile>
 <tile id="49" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/085.png"/>
 </tile>
 <tile id="50" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/087.png"/>
 </tile>
 <tile id="51" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/092.png"/>
 </tile>
 <tile id="52" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/093.png"/>
 </tile>
 <tile id="53" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/095.png"/>
 </tile>
 <tile id="54" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/112.png"/>
 </tile>
 <tile id="55" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/113.png"/>
 </tile>
 <tile id="56" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/116.png"/>
 </tile>
 <tile id="57" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/117.png"/>
 </tile>
 <tile id="58" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/119.png"/>
 </tile>
 <tile id="59" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/124.png"/>
 </tile>
 <tile id="60" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/124_1.png"/>
 </tile>
 <tile id="61" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/124_2.png"/>
 </tile>
 <tile id="62" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/125.png"/>
 </tile>
 <tile id="63" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/127.png"/>
 </tile>
 <tile id="64" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/193.png"/>
 </tile>
 <tile id="65" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/197.png"/>
 </tile>
 <tile id="66" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/199.png"/>
 </tile>
 <tile id="67" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/199_1.png"/>
 </tile>
 <tile id="68" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/199_2.png"/>
 </tile>
 <tile id="69" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/209.png"/>
 </tile>
 <tile id="70" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/213.png"/>
 </tile>
 <tile id="71" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/215.png"/>
 </tile>
 <tile id="72" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/221.png"/>
 </tile>
 <tile id="73" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/223.png"/>
 </tile>
 <tile id="74" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/241.png"/>
 </tile>
 <tile id="75" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/241_1.png"/>
 </tile>
 <tile id="76" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/241_2.png"/>
 </tile>
 <tile id="77" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/245.png"/>
 </tile>
 <tile id="78" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/247.png"/>
 </tile>
 <tile id="79" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/253.png"/>
 </tile>
 <tile id="80" type="solid">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/255.png"/>
 </tile>
 <tile id="81" type="solid" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/255_1.png"/>
 </tile>
 <tile id="82" type="solid" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/255_2.png"/>
 </tile>
 <tile id="83" type="solid" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/255_3.png"/>
 </tile>
 <tile id="84" type="solid" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/255_4.png"/>
 </tile>
 <tile id="85" type="solid" probability="0.01">
  <image width="16" height="16" source="../../assets/sprites/caverns/ground/255_5.png"/>
 </tile>
 <tile id="86">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/000.png"/>
 </tile>
 <tile id="87">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/001.png"/>
 </tile>
 <tile id="88">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/004.png"/>
 </tile>
 <tile id="89">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/005.png"/>
 </tile>
 <tile id="90">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/007.png"/>
 </tile>
 <tile id="91">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/016.png"/>
 </tile>
 <tile id="92">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/017.png"/>
 </tile>
 <tile id="93">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/020.png"/>
 </tile>
 <tile id="94">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/021.png"/>
 </tile>
 <tile id="95">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/023.png"/>
 </tile>
 <tile id="96">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/028.png"/>
 </tile>
 <tile id="97">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/029.png"/>
 </tile>
 <tile id="98">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/031.png"/>
 </tile>
 <tile id="99">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/064.png"/>
 </tile>
 <tile id="100">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/065.png"/>
 </tile>
 <tile id="101">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/068.png"/>
 </tile>
 <tile id="102">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/069.png"/>
 </tile>
 <tile id="103">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/071.png"/>
 </tile>
 <tile id="104">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/080.png"/>
 </tile>
 <tile id="105">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/081.png"/>
 </tile>
 <tile id="106">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/084.png"/>
 </tile>
 <tile id="107">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/085.png"/>
 </tile>
 <tile id="108">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/087.png"/>
 </tile>
 <tile id="109">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/092.png"/>
 </tile>
 <tile id="110">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/093.png"/>
 </tile>
 <tile id="111">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/095.png"/>
 </tile>
 <tile id="112">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/112.png"/>
 </tile>
 <tile id="113">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/113.png"/>
 </tile>
 <tile id="114">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/116.png"/>
 </tile>
 <tile id="115">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/117.png"/>
 </tile>
 <tile id="116">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/119.png"/>
 </tile>
 <tile id="117">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/124.png"/>
 </tile>
 <tile id="118">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/125.png"/>
 </tile>
 <tile id="119">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/127.png"/>
 </tile>
 <tile id="120">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/193.png"/>
 </tile>
 <tile id="121">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/197.png"/>
 </tile>
 <tile id="122">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/199.png"/>
 </tile>
 <tile id="123">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/209.png"/>
 </tile>
 <tile id="124">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/213.png"/>
 </tile>
 <tile id="125">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/215.png"/>
 </tile>
 <tile id="126">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/221.png"/>
 </tile>
 <tile id="127">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/223.png"/>
 </tile>
 <tile id="128">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/241.png"/>
 </tile>
 <tile id="129">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/245.png"/>
 </tile>
 <tile id="130">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/247.png"/>
 </tile>
 <tile id="131">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/253.png"/>
 </tile>
 <tile id="132">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/255.png"/>
 </tile>
 <tile id="133" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/255_1.png"/>
 </tile>
 <tile id="134" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/caverns/wall/255_2.png"/>
 </tile>
 <tile id="135">
  <properties>
   <property name="glow" type="color" value="#c0e090ff"/>
   <property name="glow_size" type="int" value="192"/>
  </properties>
  <image width="64" height="64" source="../../assets/sprites/caverns/deco/big_crystals.png"/>
 </tile>
 <tile id="136">
  <image width="96" height="48" source="../../assets/sprites/caverns/deco/big_fossil.png"/>
 </tile>
 <tile id="137">
  <properties>
   <property name="flicker" type="float" value="0.15"/>
   <property name="glow" type="color" value="#b0ffc878"/>
   <property name="glow_size" type="int" value="160"/>
  </properties>
  <image width="96" height="96" source="../../assets/sprites/caverns/deco/big_headframe.png"/>
 </tile>
 <tile id="138">
  <properties>
   <property name="glow" type="color" value="#b070d0ff"/>
   <property name="glow_size" type="int" value="208"/>
  </properties>
  <image width="80" height="96" source="../../assets/sprites/caverns/deco/big_mushrooms.png"/>
 </tile>
 <tile id="139">
  <image width="16" height="16" source="../../assets/sprites/caverns/deco/floor_barrel.png"/>
 </tile>
 <tile id="140">
  <properties>
   <property name="glow" type="color" value="#9070d0ff"/>
   <property name="glow_size" type="int" value="80"/>
  </properties>
  <image width="32" height="16" source="../../assets/sprites/caverns/deco/floor_bluecaps.png"/>
 </tile>
 <tile id="141">
  <image width="16" height="16" source="../../assets/sprites/caverns/deco/floor_bones.png"/>
 </tile>
 <tile id="142">
  <image width="32" height="16" source="../../assets/sprites/caverns/deco/floor_boulders.png"/>
 </tile>
 <tile id="143">
  <image width="32" height="16" source="../../assets/sprites/caverns/deco/floor_crates.png"/>
 </tile>
 <tile id="144">
  <image width="16" height="16" source="../../assets/sprites/caverns/deco/floor_moss.png"/>
 </tile>
 <tile id="145">
  <image width="16" height="16" source="../../assets/sprites/caverns/deco/floor_pebbles.png"/>
 </tile>
 <tile id="146">
  <image width="16" height="16" source="../../assets/sprites/caverns/deco/floor_pickaxe.png"/>
 </tile>
 <tile id="147">
  <properties>
   <property name="glow" type="color" value="#80f090e0"/>
   <property name="glow_size" type="int" value="64"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/caverns/deco/floor_pinkcaps.png"/>
 </tile>
 <tile id="148">
  <image width="16" height="16" source="../../assets/sprites/caverns/deco/floor_signpost.png"/>
 </tile>
 <tile id="149">
  <image width="16" height="32" source="../../assets/sprites/caverns/deco/hang_chain.png"/>
 </tile>
 <tile id="150">
  <properties>
   <property name="flicker" type="float" value="0.1"/>
   <property name="glow" type="color" value="#6060f0e0"/>
   <property name="glow_size" type="int" value="96"/>
  </properties>
  <image width="16" height="32" source="../../assets/sprites/caverns/deco/hang_glowworms_0.png"/>
  <animation>
   <frame tileid="150" duration="200"/>
   <frame tileid="151" duration="200"/>
   <frame tileid="152" duration="200"/>
   <frame tileid="153" duration="200"/>
  </animation>
 </tile>
 <tile id="151">
  <image width="16" height="32" source="../../assets/sprites/caverns/deco/hang_glowworms_1.png"/>
 </tile>
 <tile id="152">
  <image width="16" height="32" source="../../assets/sprites/caverns/deco/hang_glowworms_2.png"/>
 </tile>
 <tile id="153">
  <image width="16" height="32" source="../../assets/sprites/caverns/deco/hang_glowworms_3.png"/>
 </tile>
 <tile id="154">
  <properties>
   <property name="flicker" type="float" value="0.12"/>
   <property name="glow" type="color" value="#c0ffb860"/>
   <property name="glow_size" type="int" value="160"/>
  </properties>
  <image width="16" height="32" source="../../assets/sprites/caverns/deco/hang_lantern.png"/>
 </tile>
 <tile id="155">
  <image width="16" height="16" source="../../assets/sprites/caverns/deco/hang_moss.png"/>
 </tile>
 <tile id="156">
  <properties>
   <property name="flicker" type="float" value="0.35"/>
   <property name="glow" type="color" value="#d8ffa050"/>
   <property name="glow_size" type="int" value="160"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/caverns/deco/torch_0.png"/>
  <animation>
   <frame tileid="156" duration="200"/>
   <frame tileid="157" duration="200"/>
   <frame tileid="158" duration="200"/>
   <frame tileid="159" duration="200"/>
  </animation>
 </tile>
 <tile id="157">
  <image width="16" height="16" source="../../assets/sprites/caverns/deco/torch_1.png"/>
 </tile>
 <tile id="158">
  <image width="16" height="16" source="../../assets/sprites/caverns/deco/torch_2.png"/>
 </tile>
 <tile id="159">
  <image width="16" height="16" source="../../assets/sprites/caverns/deco/torch_3.png"/>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="59">
   <wangcolor name="Ground" color="#6abe30" tile="59" probability="1">
    <properties>
     <property name="lone_tile" type="int" value="26"/>
    </properties>
   </wangcolor>
   <wangtile tileid="27" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="31" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="32" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="33" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="34" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="35" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="36" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="37" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="38" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="39" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="40" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="42" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="43" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="44" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="45" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="46" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="47" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="48" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="49" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="50" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="51" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="52" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="53" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="54" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="55" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="56" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="57" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="58" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="59" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="60" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="61" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="62" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="64" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="65" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="66" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="67" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="68" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="69" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="70" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="71" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="72" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="73" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="74" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="75" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="76" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="77" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="78" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="79" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="80" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="81" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="82" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="83" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="84" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="85" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Back wall" type="mixed" tile="117">
   <wangcolor name="Back wall" color="#847e87" tile="117" probability="1">
    <properties>
     <property name="lone_tile" type="int" value="86"/>
    </properties>
   </wangcolor>
   <wangtile tileid="87" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="88" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="89" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="90" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="91" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="92" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="93" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="94" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="95" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="96" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="97" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="98" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="99" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="100" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="101" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="102" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="103" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="104" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="105" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="106" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="107" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="108" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="109" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="110" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="111" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="112" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="113" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="114" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="115" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="116" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="117" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="118" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="119" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="120" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="121" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="122" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="123" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="124" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="125" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="126" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="127" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="128" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="129" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="130" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="131" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="132" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="133" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="134" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
