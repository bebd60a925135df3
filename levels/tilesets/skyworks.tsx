<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="skyworks" tilewidth="80" tileheight="96" tilecount="222" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="atlas" type="file" value="../../assets/atlases/skyworks.plist"/>
 </properties>
 <tile id="0" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/block.png"/>
 </tile>
 <tile id="1" type="breakable">
  <image width="16" height="16" source="../../assets/sprites/skyworks/breakable.png"/>
 </tile>
 <tile id="2" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/skyworks/cloud/left.png"/>
 </tile>
 <tile id="3" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/skyworks/cloud/middle.png"/>
 </tile>
 <tile id="4" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/skyworks/cloud/right.png"/>
 </tile>
 <tile id="5" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/skyworks/cloud/single.png"/>
 </tile>
 <tile id="6" type="crumble">
  <image width="16" height="16" source="../../assets/sprites/skyworks/crumble.png"/>
 </tile>
 <tile id="7" type="ice">
  <image width="16" height="16" source="../../assets/sprites/skyworks/glass.png"/>
 </tile>
 <tile id="8" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/000.png"/>
 </tile>
 <tile id="9" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/001.png"/>
 </tile>
 <tile id="10" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/004.png"/>
 </tile>
 <tile id="11" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/005.png"/>
 </tile>
 <tile id="12" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/007.png"/>
 </tile>
 <tile id="13" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/016.png"/>
 </tile>
 <tile id="14" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/017.png"/>
 </tile>
 <tile id="15" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/017_1.png"/>
 </tile>
 <tile id="16" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/017_2.png"/>
 </tile>
 <tile id="17" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/017_3.png"/>
 </tile>
 <tile id="18" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/017_4.png"/>
 </tile>
 <tile id="19" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/020.png"/>
 </tile>
 <tile id="20" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/021.png"/>
 </tile>
 <tile id="21" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/023.png"/>
 </tile>
 <tile id="22" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/028.png"/>
 </tile>
 <tile id="23" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/029.png"/>
 </tile>
 <tile id="24" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/031.png"/>
 </tile>
 <tile id="25" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/031_1.png"/>
 </tile>
 <tile id="26" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/031_2.png"/>
 </tile>
 <tile id="27" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/031_3.png"/>
 </tile>
 <tile id="28" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/031_4.png"/>
 </tile>
 <tile id="29" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/064.png"/>
 </tile>
 <tile id="30" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/065.png"/>
 </tile>
 <tile id="31" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/068.png"/>
 </tile>
 <tile id="32" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/068_1.png"/>
 </tile>
 <tile id="33" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/068_2.png"/>
 </tile>
 <tile id="34" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/068_3.png"/>
 </tile>
 <tile id="35" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/068_4.png"/>
 </tile>
 <tile id="36" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/069.png"/>
 </tile>
 <tile id="37" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/071.png"/>
 </tile>
 <tile id="38" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/080.png"/>
 </tile>
 <tile id="39" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/081.png"/>
 </tile>
 <tile id="40" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/084.png"/>
 </tile>
 <tile id="41" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/085.png"/>
 </tile>
 <tile id="42" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/087.png"/>
 </tile>
 <tile id="43" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/092.png"/>
 </tile>
 <tile id="44" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/093.png"/>
 </tile>
 <tile id="45" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/095.png"/>
 </tile>
 <tile id="46" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/112.png"/>
 </tile>
 <tile id="47" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/113.png"/>
 </tile>
 <tile id="48" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/116.png"/>
 </tile>
 <tile id="49" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/117.png"/>
 </tile>
 <tile id="50" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/119.png"/>
 </tile>
 <tile id="51" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/124.png"/>
 </tile>
 <tile id="52" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/124_1.png"/>
 </tile>
 <tile id="53" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/124_2.png"/>
 </tile>
 <tile id="54" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/124_3.png"/>
 </tile>
 <tile id="55" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/124_4.png"/>
 </tile>
 <tile id="56" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/125.png"/>
 </tile>
 <tile id="57" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/127.png"/>
 </tile>
 <tile id="58" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/193.png"/>
 </tile>
 <tile id="59" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/197.png"/>
 </tile>
 <tile id="60" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/199.png"/>
 </tile>
 <tile id="61" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/199_1.png"/>
 </tile>
 <tile id="62" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/199_2.png"/>
 </tile>
 <tile id="63" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/199_3.png"/>
 </tile>
 <tile id="64" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/199_4.png"/>
 </tile>
 <tile id="65" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/209.png"/>
 </tile>
 <tile id="66" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/213.png"/>
 </tile>
 <tile id="67" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/215.png"/>
 </tile>
 <tile id="68" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/221.png"/>
 </tile>
 <tile id="69" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/223.png"/>
 </tile>
 <tile id="70" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/241.png"/>
 </tile>
 <tile id="71" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/241_1.png"/>
 </tile>
 <tile id="72" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/241_2.png"/>
 </tile>
 <tile id="73" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/241_3.png"/>
 </tile>
 <tile id="74" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/241_4.png"/>
 </tile>
 <tile id="75" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/245.png"/>
 </tile>
 <tile id="76" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/247.png"/>
 </tile>
 <tile id="77" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/253.png"/>
 </tile>
 <tile id="78" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/255.png"/>
 </tile>
 <tile id="79" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/255_1.png"/>
 </tile>
 <tile id="80" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/255_2.png"/>
 </tile>
 <tile id="81" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/255_3.png"/>
 </tile>
 <tile id="82" type="solid" probability="0.3">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ground/255_4.png"/>
 </tile>
 <tile id="83" type="ladder">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ladder.png"/>
 </tile>
 <tile id="84" type="ladder">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ladder_top.png"/>
 </tile>
 <tile id="85" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ledge/left.png"/>
 </tile>
 <tile id="86" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ledge/middle.png"/>
 </tile>
 <tile id="87" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ledge/right.png"/>
 </tile>
 <tile id="88" type="one_way">
  <image width="16" height="16" source="../../assets/sprites/skyworks/ledge/single.png"/>
 </tile>
 <tile id="89" type="slope">
  <properties>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="16"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/skyworks/slope/high.png"/>
 </tile>
 <tile id="90" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/slope/high_under.png"/>
 </tile>
 <tile id="91" type="slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="8"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/skyworks/slope/low.png"/>
 </tile>
 <tile id="92" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/slope/low_under.png"/>
 </tile>
 <tile id="93" type="slope">
  <properties>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="16"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/skyworks/slope/steep.png"/>
 </tile>
 <tile id="94" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/slope/steep_under.png"/>
 </tile>
 <tile id="95" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/skyworks/spikes/down.png"/>
 </tile>
 <tile id="96" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/skyworks/spikes/left.png"/>
 </tile>
 <tile id="97" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/skyworks/spikes/right.png"/>
 </tile>
 <tile id="98" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/skyworks/spikes/up.png"/>
 </tile>
 <tile id="99">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/000.png"/>
 </tile>
 <tile id="100">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/001.png"/>
 </tile>
 <tile id="101">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/004.png"/>
 </tile>
 <tile id="102">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/005.png"/>
 </tile>
 <tile id="103">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/007.png"/>
 </tile>
 <tile id="104">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/016.png"/>
 </tile>
 <tile id="105">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/017.png"/>
 </tile>
 <tile id="106">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/020.png"/>
 </tile>
 <tile id="107">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/021.png"/>
 </tile>
 <tile id="108">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/023.png"/>
 </tile>
 <tile id="109">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/028.png"/>
 </tile>
 <tile id="110">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/029.png"/>
 </tile>
 <tile id="111">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/031.png"/>
 </tile>
 <tile id="112">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/064.png"/>
 </tile>
 <tile id="113">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/065.png"/>
 </tile>
 <tile id="114">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/068.png"/>
 </tile>
 <tile id="115">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/069.png"/>
 </tile>
 <tile id="116">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/071.png"/>
 </tile>
 <tile id="117">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/080.png"/>
 </tile>
 <tile id="118">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/081.png"/>
 </tile>
 <tile id="119">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/084.png"/>
 </tile>
 <tile id="120">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/085.png"/>
 </tile>
 <tile id="121">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/087.png"/>
 </tile>
 <tile id="122">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/092.png"/>
 </tile>
 <tile id="123">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/093.png"/>
 </tile>
 <tile id="124">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/095.png"/>
 </tile>
 <tile id="125">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/112.png"/>
 </tile>
 <tile id="126">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/113.png"/>
 </tile>
 <tile id="127">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/116.png"/>
 </tile>
 <tile id="128">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/117.png"/>
 </tile>
 <tile id="129">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/119.png"/>
 </tile>
 <tile id="130">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/124.png"/>
 </tile>
 <tile id="131">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/125.png"/>
 </tile>
 <tile id="132">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/127.png"/>
 </tile>
 <tile id="133">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/193.png"/>
 </tile>
 <tile id="134">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/197.png"/>
 </tile>
 <tile id="135">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/199.png"/>
 </tile>
 <tile id="136">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/209.png"/>
 </tile>
 <tile id="137">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/213.png"/>
 </tile>
 <tile id="138">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/215.png"/>
 </tile>
 <tile id="139">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/221.png"/>
 </tile>
 <tile id="140">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/223.png"/>
 </tile>
 <tile id="141">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/241.png"/>
 </tile>
 <tile id="142">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/245.png"/>
 </tile>
 <tile id="143">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/247.png"/>
 </tile>
 <tile id="144">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/253.png"/>
 </tile>
 <tile id="145">
  <image width="16" height="16" source="../../assets/sprites/skyworks/wall/255.png"/>
 </tile>
 <tile id="146">
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/armillary.png"/>
 </tile>
 <tile id="147">
  <image width="48" height="16" source="../../assets/sprites/skyworks/deco/balustrade.png"/>
 </tile>
 <tile id="148">
  <image width="16" height="48" source="../../assets/sprites/skyworks/deco/banner.png"/>
 </tile>
 <tile id="149">
  <image width="16" height="32" source="../../assets/sprites/skyworks/deco/bell.png"/>
 </tile>
 <tile id="150">
  <properties>
   <property name="flicker" type="float" value="0.12"/>
   <property name="glow" type="color" value="#58ffe8a0"/>
   <property name="glow_size" type="int" value="112"/>
  </properties>
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/caged_star_0.png"/>
  <animation>
   <frame tileid="150" duration="320"/>
   <frame tileid="151" duration="320"/>
   <frame tileid="152" duration="320"/>
   <frame tileid="153" duration="320"/>
  </animation>
 </tile>
 <tile id="151">
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/caged_star_1.png"/>
 </tile>
 <tile id="152">
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/caged_star_2.png"/>
 </tile>
 <tile id="153">
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/caged_star_3.png"/>
 </tile>
 <tile id="154">
  <properties>
   <property name="flicker" type="float" value="0.5"/>
   <property name="glow" type="color" value="#5080d8ff"/>
   <property name="glow_size" type="int" value="128"/>
  </properties>
  <image width="32" height="64" source="../../assets/sprites/skyworks/deco/coil_0.png"/>
  <animation>
   <frame tileid="154" duration="160"/>
   <frame tileid="155" duration="160"/>
   <frame tileid="156" duration="160"/>
   <frame tileid="157" duration="160"/>
  </animation>
 </tile>
 <tile id="155">
  <image width="32" height="64" source="../../assets/sprites/skyworks/deco/coil_1.png"/>
 </tile>
 <tile id="156">
  <image width="32" height="64" source="../../assets/sprites/skyworks/deco/coil_2.png"/>
 </tile>
 <tile id="157">
  <image width="32" height="64" source="../../assets/sprites/skyworks/deco/coil_3.png"/>
 </tile>
 <tile id="158">
  <image width="16" height="16" source="../../assets/sprites/skyworks/deco/corbel.png"/>
 </tile>
 <tile id="159">
  <image width="16" height="64" source="../../assets/sprites/skyworks/deco/cypress.png"/>
 </tile>
 <tile id="160">
  <image width="32" height="16" source="../../assets/sprites/skyworks/deco/flowers_a.png"/>
 </tile>
 <tile id="161">
  <image width="32" height="16" source="../../assets/sprites/skyworks/deco/flowers_b.png"/>
 </tile>
 <tile id="162">
  <image width="64" height="96" source="../../assets/sprites/skyworks/deco/gazebo.png"/>
 </tile>
 <tile id="163">
  <image width="48" height="32" source="../../assets/sprites/skyworks/deco/gears_0.png"/>
  <animation>
   <frame tileid="163" duration="160"/>
   <frame tileid="164" duration="160"/>
   <frame tileid="165" duration="160"/>
   <frame tileid="166" duration="160"/>
  </animation>
 </tile>
 <tile id="164">
  <image width="48" height="32" source="../../assets/sprites/skyworks/deco/gears_1.png"/>
 </tile>
 <tile id="165">
  <image width="48" height="32" source="../../assets/sprites/skyworks/deco/gears_2.png"/>
 </tile>
 <tile id="166">
  <image width="48" height="32" source="../../assets/sprites/skyworks/deco/gears_3.png"/>
 </tile>
 <tile id="167">
  <image width="48" height="32" source="../../assets/sprites/skyworks/deco/hoard.png"/>
 </tile>
 <tile id="168">
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/hourglass.png"/>
 </tile>
 <tile id="169">
  <properties>
   <property name="flicker" type="float" value="0.06"/>
   <property name="glow" type="color" value="#60ffd890"/>
   <property name="glow_size" type="int" value="144"/>
  </properties>
  <image width="16" height="32" source="../../assets/sprites/skyworks/deco/hung_lamp.png"/>
 </tile>
 <tile id="170">
  <properties>
   <property name="flicker" type="float" value="0.12"/>
   <property name="glow" type="color" value="#58ffe8a0"/>
   <property name="glow_size" type="int" value="112"/>
  </properties>
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/hung_star_0.png"/>
  <animation>
   <frame tileid="170" duration="320"/>
   <frame tileid="171" duration="320"/>
   <frame tileid="172" duration="320"/>
   <frame tileid="173" duration="320"/>
  </animation>
 </tile>
 <tile id="171">
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/hung_star_1.png"/>
 </tile>
 <tile id="172">
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/hung_star_2.png"/>
 </tile>
 <tile id="173">
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/hung_star_3.png"/>
 </tile>
 <tile id="174">
  <image width="16" height="48" source="../../assets/sprites/skyworks/deco/ivy_a.png"/>
 </tile>
 <tile id="175">
  <image width="16" height="48" source="../../assets/sprites/skyworks/deco/ivy_b.png"/>
 </tile>
 <tile id="176">
  <properties>
   <property name="flicker" type="float" value="0.06"/>
   <property name="glow" type="color" value="#50ffd890"/>
   <property name="glow_size" type="int" value="128"/>
  </properties>
  <image width="16" height="48" source="../../assets/sprites/skyworks/deco/lamp.png"/>
 </tile>
 <tile id="177">
  <image width="64" height="96" source="../../assets/sprites/skyworks/deco/mill_0.png"/>
  <animation>
   <frame tileid="177" duration="160"/>
   <frame tileid="178" duration="160"/>
   <frame tileid="179" duration="160"/>
   <frame tileid="180" duration="160"/>
  </animation>
 </tile>
 <tile id="178">
  <image width="64" height="96" source="../../assets/sprites/skyworks/deco/mill_1.png"/>
 </tile>
 <tile id="179">
  <image width="64" height="96" source="../../assets/sprites/skyworks/deco/mill_2.png"/>
 </tile>
 <tile id="180">
  <image width="64" height="96" source="../../assets/sprites/skyworks/deco/mill_3.png"/>
 </tile>
 <tile id="181">
  <image width="32" height="64" source="../../assets/sprites/skyworks/deco/pennant_0.png"/>
  <animation>
   <frame tileid="181" duration="160"/>
   <frame tileid="182" duration="160"/>
   <frame tileid="183" duration="160"/>
   <frame tileid="184" duration="160"/>
  </animation>
 </tile>
 <tile id="182">
  <image width="32" height="64" source="../../assets/sprites/skyworks/deco/pennant_1.png"/>
 </tile>
 <tile id="183">
  <image width="32" height="64" source="../../assets/sprites/skyworks/deco/pennant_2.png"/>
 </tile>
 <tile id="184">
  <image width="32" height="64" source="../../assets/sprites/skyworks/deco/pennant_3.png"/>
 </tile>
 <tile id="185">
  <image width="16" height="48" source="../../assets/sprites/skyworks/deco/ruin.png"/>
 </tile>
 <tile id="186">
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/statue.png"/>
 </tile>
 <tile id="187">
  <image width="32" height="32" source="../../assets/sprites/skyworks/deco/telescope.png"/>
 </tile>
 <tile id="188">
  <image width="16" height="32" source="../../assets/sprites/skyworks/deco/urn.png"/>
 </tile>
 <tile id="189">
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/vent_0.png"/>
  <animation>
   <frame tileid="189" duration="160"/>
   <frame tileid="190" duration="160"/>
   <frame tileid="191" duration="160"/>
   <frame tileid="192" duration="160"/>
  </animation>
 </tile>
 <tile id="190">
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/vent_1.png"/>
 </tile>
 <tile id="191">
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/vent_2.png"/>
 </tile>
 <tile id="192">
  <image width="32" height="48" source="../../assets/sprites/skyworks/deco/vent_3.png"/>
 </tile>
 <tile id="193">
  <image width="80" height="80" source="../../assets/sprites/skyworks/deco/wisteria.png"/>
 </tile>
 <tile id="194" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/skyworks/molten/deep_0.png"/>
  <animation>
   <frame tileid="194" duration="160"/>
   <frame tileid="195" duration="160"/>
   <frame tileid="196" duration="160"/>
   <frame tileid="197" duration="160"/>
  </animation>
 </tile>
 <tile id="195" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/skyworks/molten/deep_1.png"/>
 </tile>
 <tile id="196" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/skyworks/molten/deep_2.png"/>
 </tile>
 <tile id="197" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/skyworks/molten/deep_3.png"/>
 </tile>
 <tile id="198" type="hazard">
  <properties>
   <property name="flicker" type="float" value="0.2"/>
   <property name="glow" type="color" value="#30ffb050"/>
   <property name="glow_size" type="int" value="96"/>
  </properties>
  <image width="16" height="16" source="../../assets/sprites/skyworks/molten/top_0.png"/>
  <animation>
   <frame tileid="198" duration="160"/>
   <frame tileid="199" duration="160"/>
   <frame tileid="200" duration="160"/>
   <frame tileid="201" duration="160"/>
  </animation>
 </tile>
 <tile id="199" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/skyworks/molten/top_1.png"/>
 </tile>
 <tile id="200" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/skyworks/molten/top_2.png"/>
 </tile>
 <tile id="201" type="hazard">
  <image width="16" height="16" source="../../assets/sprites/skyworks/molten/top_3.png"/>
 </tile>
 <tile id="202">
  <image width="32" height="64" source="../../assets/sprites/skyworks/deco/kelp_0.png"/>
  <animation>
   <frame tileid="202" duration="280"/>
   <frame tileid="203" duration="280"/>
   <frame tileid="204" duration="280"/>
   <frame tileid="205" duration="280"/>
  </animation>
 </tile>
 <tile id="203">
  <image width="32" height="64" source="../../assets/sprites/skyworks/deco/kelp_1.png"/>
 </tile>
 <tile id="204">
  <image width="32" height="64" source="../../assets/sprites/skyworks/deco/kelp_2.png"/>
 </tile>
 <tile id="205">
  <image width="32" height="64" source="../../assets/sprites/skyworks/deco/kelp_3.png"/>
 </tile>
 <tile id="206" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/00.png"/>
 </tile>
 <tile id="207" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/01.png"/>
 </tile>
 <tile id="208" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/02.png"/>
 </tile>
 <tile id="209" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/03.png"/>
 </tile>
 <tile id="210" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/04.png"/>
 </tile>
 <tile id="211" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/05.png"/>
 </tile>
 <tile id="212" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/06.png"/>
 </tile>
 <tile id="213" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/07.png"/>
 </tile>
 <tile id="214" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/08.png"/>
 </tile>
 <tile id="215" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/09.png"/>
 </tile>
 <tile id="216" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/10.png"/>
 </tile>
 <tile id="217" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/11.png"/>
 </tile>
 <tile id="218" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/12.png"/>
 </tile>
 <tile id="219" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/13.png"/>
 </tile>
 <tile id="220" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/14.png"/>
 </tile>
 <tile id="221" type="solid">
  <image width="16" height="16" source="../../assets/sprites/skyworks/plate/15.png"/>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="51">
   <wangcolor name="Ground" color="#eab54e" tile="51" probability="1">
    <properties>
     <property name="lone_tile" type="int" value="8"/>
    </properties>
   </wangcolor>
   <wangtile tileid="9" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="15" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="16" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="17" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="18" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="19" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="20" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="21" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="23" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="24" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="26" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="27" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="28" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="30" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="32" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="33" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="34" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="35" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="36" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="37" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="38" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="39" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="40" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="41" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="42" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="43" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="44" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="45" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="46" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="47" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="48" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="49" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="50" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="51" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="52" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="53" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="54" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="55" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="56" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="57" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="58" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="59" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="60" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="61" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="62" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="63" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="64" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="65" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="66" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="67" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="68" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="69" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="70" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="71" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="72" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="73" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="74" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="75" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="76" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="77" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="78" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="79" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="80" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="81" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="82" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Back wall" type="mixed" tile="130">
   <wangcolor name="Back wall" color="#847e87" tile="130" probability="1">
    <properties>
     <property name="lone_tile" type="int" value="99"/>
    </properties>
   </wangcolor>
   <wangtile tileid="100" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="101" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="102" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="103" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="104" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="105" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="106" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="107" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="108" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="109" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="110" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="111" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="112" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="113" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="114" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="115" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="116" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="117" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="118" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="119" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="120" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="121" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="122" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="123" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="124" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="125" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="126" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="127" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="128" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="129" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="130" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="131" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="132" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="133" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="134" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="135" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="136" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="137" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="138" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="139" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="140" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="141" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="142" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="143" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="144" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="145" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
