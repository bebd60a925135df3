<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="meadow" tilewidth="80" tileheight="112" tilecount="175" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/meadow.plist"/>
 </properties>
 <tile id="0" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/block.png"/>
 </tile>
 <tile id="1" type="ladder">
  <image width="16" height="16" source="../../assets/sprites/meadow/ladder.png"/>
 </tile>
 <tile id="2" type="ladder">
  <image width="16" height="16" source="../../assets/sprites/meadow/ladder_top.png"/>
 </tile>
 <tile id="3" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/meadow/ledge/left.png"/>
 </tile>
 <tile id="4" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/meadow/ledge/middle.png"/>
 </tile>
 <tile id="5" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/meadow/ledge/right.png"/>
 </tile>
 <tile id="6" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/meadow/ledge/single.png"/>
 </tile>
 <tile id="7" type="slope">
  <properties>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="16"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/meadow/slope/high.png"/>
 </tile>
 <tile id="8" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/slope/high_under.png"/>
 </tile>
 <tile id="9" type="slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="8"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/meadow/slope/low.png"/>
 </tile>
 <tile id="10" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/slope/low_under.png"/>
 </tile>
 <tile id="11" type="slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="16"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/meadow/slope/steep.png"/>
 </tile>
 <tile id="12" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/slope/steep_under.png"/>
 </tile>
 <tile id="13" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/meadow/spikes.png"/>
 </tile>
 <tile id="14">
  <image width="16" height="16" source="../../assets/sprites/meadow/water/deep.png"/>
 </tile>
 <tile id="15">
  <image width="16" height="16" source="../../assets/sprites/meadow/water/top_0.png"/>
  <animation>
   <frame tileid="15" duration="150"/>
   <frame tileid="16" duration="150"/>
   <frame tileid="17" duration="150"/>
   <frame tileid="18" duration="150"/>
  </animation>
 </tile>
 <tile id="16">
  <image width="16" height="16" source="../../assets/sprites/meadow/water/top_1.png"/>
 </tile>
 <tile id="17">
  <image width="16" height="16" source="../../assets/sprites/meadow/water/top_2.png"/>
 </tile>
 <tile id="18">
  <image width="16" height="16" source="../../assets/sprites/meadow/water/top_3.png"/>
 </tile>
 <tile id="19" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/000.png"/>
 </tile>
 <tile id="20" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/001.png"/>
 </tile>
 <tile id="21" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/004.png"/>
 </tile>
 <tile id="22" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/005.png"/>
 </tile>
 <tile id="23" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/007.png"/>
 </tile>
 <tile id="24" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/016.png"/>
 </tile>
 <tile id="25" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/017.png"/>
 </tile>
 <tile id="26" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/020.png"/>
 </tile>
 <tile id="27" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/021.png"/>
 </tile>
 <tile id="28" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/023.png"/>
 </tile>
 <tile id="29" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/028.png"/>
 </tile>
 <tile id="30" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/029.png"/>
 </tile>
 <tile id="31" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/031.png"/>
 </tile>
 <tile id="32" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/031_1.png"/>
 </tile>
 <tile id="33" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/031_2.png"/>
 </tile>
 <tile id="34" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/064.png"/>
 </tile>
 <tile id="35" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/065.png"/>
 </tile>
 <tile id="36" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/068.png"/>
 </tile>
 <tile id="37" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/069.png"/>
 </tile>
 <tile id="38" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/071.png"/>
 </tile>
 <tile id="39" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/080.png"/>
 </tile>
 <tile id="40" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/081.png"/>
 </tile>
 <tile id="41" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/084.png"/>
 </tile>
 <tile id="42" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/085.png"/>
 </tile>
 <tile id="43" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/087.png"/>
 </tile>
 <tile id="44" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/092.png"/>
 </tile>
 <tile id="45" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/093.png"/>
 </tile>
 <tile id="46" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/095.png"/>
 </tile>
 <tile id="47" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/112.png"/>
 </tile>
 <tile id="48" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/113.png"/>
 </tile>
 <tile id="49" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/116.png"/>
 </tile>
 <tile id="50" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/117.png"/>
 </tile>
 <tile id="51" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/119.png"/>
 </tile>
 <tile id="52" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/124.png"/>
 </tile>
 <tile id="53" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/124_1.png"/>
 </tile>
 <tile id="54" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/124_2.png"/>
 </tile>
 <tile id="55" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/125.png"/>
 </tile>
 <tile id="56" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/127.png"/>
 </tile>
 <tile id="57" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/193.png"/>
 </tile>
 <tile id="58" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/197.png"/>
 </tile>
 <tile id="59" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/199.png"/>
 </tile>
 <tile id="60" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/199_1.png"/>
 </tile>
 <tile id="61" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/199_2.png"/>
 </tile>
 <tile id="62" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/209.png"/>
 </tile>
 <tile id="63" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/213.png"/>
 </tile>
 <tile id="64" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/215.png"/>
 </tile>
 <tile id="65" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/221.png"/>
 </tile>
 <tile id="66" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/223.png"/>
 </tile>
 <tile id="67" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/241.png"/>
 </tile>
 <tile id="68" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/241_1.png"/>
 </tile>
 <tile id="69" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/241_2.png"/>
 </tile>
 <tile id="70" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/245.png"/>
 </tile>
 <tile id="71" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/247.png"/>
 </tile>
 <tile id="72" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/253.png"/>
 </tile>
 <tile id="73" type="solid">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/255.png"/>
 </tile>
 <tile id="74" type="solid" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/255_1.png"/>
 </tile>
 <tile id="75" type="solid" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/255_2.png"/>
 </tile>
 <tile id="76" type="solid" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/255_3.png"/>
 </tile>
 <tile id="77" type="solid" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/255_4.png"/>
 </tile>
 <tile id="78" type="solid" probability="0.01">
  <image width="16" height="16" source="../../assets/sprites/meadow/ground/255_5.png"/>
 </tile>
 <tile id="79">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/000.png"/>
 </tile>
 <tile id="80">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/001.png"/>
 </tile>
 <tile id="81">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/004.png"/>
 </tile>
 <tile id="82">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/005.png"/>
 </tile>
 <tile id="83">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/007.png"/>
 </tile>
 <tile id="84">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/016.png"/>
 </tile>
 <tile id="85">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/017.png"/>
 </tile>
 <tile id="86">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/020.png"/>
 </tile>
 <tile id="87">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/021.png"/>
 </tile>
 <tile id="88">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/023.png"/>
 </tile>
 <tile id="89">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/028.png"/>
 </tile>
 <tile id="90">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/029.png"/>
 </tile>
 <tile id="91">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/031.png"/>
 </tile>
 <tile id="92">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/064.png"/>
 </tile>
 <tile id="93">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/065.png"/>
 </tile>
 <tile id="94">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/068.png"/>
 </tile>
 <tile id="95">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/069.png"/>
 </tile>
 <tile id="96">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/071.png"/>
 </tile>
 <tile id="97">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/080.png"/>
 </tile>
 <tile id="98">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/081.png"/>
 </tile>
 <tile id="99">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/084.png"/>
 </tile>
 <tile id="100">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/085.png"/>
 </tile>
 <tile id="101">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/087.png"/>
 </tile>
 <tile id="102">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/092.png"/>
 </tile>
 <tile id="103">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/093.png"/>
 </tile>
 <tile id="104">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/095.png"/>
 </tile>
 <tile id="105">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/112.png"/>
 </tile>
 <tile id="106">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/113.png"/>
 </tile>
 <tile id="107">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/116.png"/>
 </tile>
 <tile id="108">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/117.png"/>
 </tile>
 <tile id="109">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/119.png"/>
 </tile>
 <tile id="110">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/124.png"/>
 </tile>
 <tile id="111">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/125.png"/>
 </tile>
 <tile id="112">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/127.png"/>
 </tile>
 <tile id="113">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/193.png"/>
 </tile>
 <tile id="114">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/197.png"/>
 </tile>
 <tile id="115">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/199.png"/>
 </tile>
 <tile id="116">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/209.png"/>
 </tile>
 <tile id="117">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/213.png"/>
 </tile>
 <tile id="118">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/215.png"/>
 </tile>
 <tile id="119">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/221.png"/>
 </tile>
 <tile id="120">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/223.png"/>
 </tile>
 <tile id="121">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/241.png"/>
 </tile>
 <tile id="122">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/245.png"/>
 </tile>
 <tile id="123">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/247.png"/>
 </tile>
 <tile id="124">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/253.png"/>
 </tile>
 <tile id="125">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/255.png"/>
 </tile>
 <tile id="126" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/255_1.png"/>
 </tile>
 <tile id="127" probability="0.1">
  <image width="16" height="16" source="../../assets/sprites/meadow/wall/255_2.png"/>
 </tile>
 <tile id="128">
  <image width="48" height="96" source="../../assets/sprites/meadow/deco/big_birch.png"/>
 </tile>
 <tile id="129">
  <image width="64" height="80" source="../../assets/sprites/meadow/deco/big_cherry.png"/>
 </tile>
 <tile id="130">
  <image width="80" height="64" source="../../assets/sprites/meadow/deco/big_cottage.png"/>
 </tile>
 <tile id="131">
  <image width="64" height="96" source="../../assets/sprites/meadow/deco/big_oak.png"/>
 </tile>
 <tile id="132">
  <image width="48" height="48" source="../../assets/sprites/meadow/deco/big_stones.png"/>
 </tile>
 <tile id="133">
  <image width="80" height="112" source="../../assets/sprites/meadow/deco/big_windmill_0.png"/>
  <animation>
   <frame tileid="133" duration="200"/>
   <frame tileid="134" duration="200"/>
   <frame tileid="135" duration="200"/>
   <frame tileid="136" duration="200"/>
  </animation>
 </tile>
 <tile id="134">
  <image width="80" height="112" source="../../assets/sprites/meadow/deco/big_windmill_1.png"/>
 </tile>
 <tile id="135">
  <image width="80" height="112" source="../../assets/sprites/meadow/deco/big_windmill_2.png"/>
 </tile>
 <tile id="136">
  <image width="80" height="112" source="../../assets/sprites/meadow/deco/big_windmill_3.png"/>
 </tile>
 <tile id="137">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_bluebells_0.png"/>
  <animation>
   <frame tileid="137" duration="200"/>
   <frame tileid="138" duration="200"/>
   <frame tileid="139" duration="200"/>
   <frame tileid="140" duration="200"/>
  </animation>
 </tile>
 <tile id="138">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_bluebells_1.png"/>
 </tile>
 <tile id="139">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_bluebells_2.png"/>
 </tile>
 <tile id="140">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_bluebells_3.png"/>
 </tile>
 <tile id="141">
  <image width="32" height="16" source="../../assets/sprites/meadow/deco/floor_boulder.png"/>
 </tile>
 <tile id="142">
  <image width="32" height="16" source="../../assets/sprites/meadow/deco/floor_bush.png"/>
 </tile>
 <tile id="143">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_butterfly_0.png"/>
  <animation>
   <frame tileid="143" duration="200"/>
   <frame tileid="144" duration="200"/>
   <frame tileid="145" duration="200"/>
   <frame tileid="146" duration="200"/>
  </animation>
 </tile>
 <tile id="144">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_butterfly_1.png"/>
 </tile>
 <tile id="145">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_butterfly_2.png"/>
 </tile>
 <tile id="146">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_butterfly_3.png"/>
 </tile>
 <tile id="147">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_clover.png"/>
 </tile>
 <tile id="148">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_daisies_0.png"/>
  <animation>
   <frame tileid="148" duration="200"/>
   <frame tileid="149" duration="200"/>
   <frame tileid="150" duration="200"/>
   <frame tileid="151" duration="200"/>
  </animation>
 </tile>
 <tile id="149">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_daisies_1.png"/>
 </tile>
 <tile id="150">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_daisies_2.png"/>
 </tile>
 <tile id="151">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_daisies_3.png"/>
 </tile>
 <tile id="152">
  <image width="32" height="16" source="../../assets/sprites/meadow/deco/floor_fence.png"/>
 </tile>
 <tile id="153">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_fern.png"/>
 </tile>
 <tile id="154">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_grass_0.png"/>
  <animation>
   <frame tileid="154" duration="200"/>
   <frame tileid="155" duration="200"/>
   <frame tileid="156" duration="200"/>
   <frame tileid="157" duration="200"/>
  </animation>
 </tile>
 <tile id="155">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_grass_1.png"/>
 </tile>
 <tile id="156">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_grass_2.png"/>
 </tile>
 <tile id="157">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_grass_3.png"/>
 </tile>
 <tile id="158">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_mushrooms.png"/>
 </tile>
 <tile id="159">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_pebbles.png"/>
 </tile>
 <tile id="160">
  <image width="32" height="16" source="../../assets/sprites/meadow/deco/floor_rosebush.png"/>
 </tile>
 <tile id="161">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_shrub.png"/>
 </tile>
 <tile id="162">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_stump.png"/>
 </tile>
 <tile id="163">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_tuft.png"/>
 </tile>
 <tile id="164">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_tulips_0.png"/>
  <animation>
   <frame tileid="164" duration="200"/>
   <frame tileid="165" duration="200"/>
   <frame tileid="166" duration="200"/>
   <frame tileid="167" duration="200"/>
  </animation>
 </tile>
 <tile id="165">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_tulips_1.png"/>
 </tile>
 <tile id="166">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_tulips_2.png"/>
 </tile>
 <tile id="167">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/floor_tulips_3.png"/>
 </tile>
 <tile id="168">
  <image width="16" height="32" source="../../assets/sprites/meadow/deco/hang_blossom.png"/>
 </tile>
 <tile id="169">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/hang_ivy.png"/>
 </tile>
 <tile id="170">
  <image width="16" height="16" source="../../assets/sprites/meadow/deco/hang_roots.png"/>
 </tile>
 <tile id="171">
  <image width="16" height="32" source="../../assets/sprites/meadow/deco/hang_taproot.png"/>
 </tile>
 <tile id="172">
  <image width="16" height="32" source="../../assets/sprites/meadow/deco/hang_vine.png"/>
 </tile>
 <tile id="173" type="breakable">
  <image width="16" height="16" source="../../assets/sprites/meadow/breakable.png"/>
 </tile>
 <tile id="174" type="crumble">
  <image width="16" height="16" source="../../assets/sprites/meadow/crumble.png"/>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="52">
   <wangcolor name="Ground" color="#6abe30" tile="52" probability="1">
    <properties>
     <property name="lone_tile" type="int" value="19"/>
    </properties>
   </wangcolor>
   <wangtile tileid="20" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="21" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="22" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="23" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="25" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="26" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="27" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="28" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="29" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="30" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="31" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="32" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="34" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="35" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="36" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="37" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="38" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="39" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="40" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="41" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="42" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="43" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="44" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="47" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="48" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="49" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="50" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="51" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="52" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="53" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="54" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="55" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="56" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="57" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="58" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="59" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="60" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="61" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="62" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="63" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="64" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="65" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="66" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="67" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="68" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="69" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="70" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="71" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="72" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="73" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="74" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="75" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="76" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="77" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="78" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Back wall" type="mixed" tile="110">
   <wangcolor name="Back wall" color="#847e87" tile="110" probability="1">
    <properties>
     <property name="lone_tile" type="int" value="79"/>
    </properties>
   </wangcolor>
   <wangtile tileid="80" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="81" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="82" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="83" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="84" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="85" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="86" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="87" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="88" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="89" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="90" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="91" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="92" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="93" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="94" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="95" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="96" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="97" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="98" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="99" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="100" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="101" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="102" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="103" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="104" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="105" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="106" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="107" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="108" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="109" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="110" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="111" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="112" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="113" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="114" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="115" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="116" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="117" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="118" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="119" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="120" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="121" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="122" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="123" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="124" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="125" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="126" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="127" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
