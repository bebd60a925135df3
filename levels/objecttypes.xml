<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="solid" color="#6abe30" />
 <objecttype name="one_way" color="#6abe30" />
 <objecttype name="slope" color="#6abe30">
  <property name="left" type="int" default="0" />
  <property name="right" type="int" default="16" />
 </objecttype>
 <objecttype name="ladder" color="#6abe30" />
 <objecttype name="hazard" color="#6abe30" />
 <objecttype name="ice" color="#6abe30" />
 <objecttype name="crumble" color="#6abe30" />
 <objecttype name="breakable" color="#6abe30" />
 <objecttype name="spawn" color="#df7126" />
 <objecttype name="exit" color="#df7126">
  <property name="to" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="checkpoint" color="#df7126">
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="sign" color="#df7126">
  <property name="text" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="coin" color="#df7126">
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="gem" color="#df7126">
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="dash_refill" color="#df7126">
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="key" color="#df7126">
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="door" color="#df7126">
  <property name="key" type="object" default="0" />
  <property name="opens_when" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="switch" color="#df7126">
  <property name="target" type="object" default="0" />
  <property name="sets" type="string" default="" />
  <property name="seconds" type="float" default="0" />
  <property name="toggles" type="bool" default="false" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="platform" color="#df7126">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="48" />
  <property name="wait" type="float" default="0.5" />
  <property name="phase" type="float" default="0" />
  <property name="one_way" type="bool" default="false" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="belt" color="#df7126">
  <property name="facing" type="string" propertytype="Facing" default="right" />
  <property name="speed" type="float" default="90" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="spring" color="#df7126">
  <property name="height" type="float" default="112" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="swap_block" color="#df7126">
  <property name="set" type="string" propertytype="Set" default="sun" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="stag_beetle" color="#df7126">
  <property name="target" type="object" default="0" />
  <property name="arena" type="object" default="0" />
  <property name="sets" type="string" default="" />
  <property name="phase" type="int" default="1" />
  <property name="blows" type="int" default="3" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="magpie" color="#df7126">
  <property name="target" type="object" default="0" />
  <property name="arena" type="object" default="0" />
  <property name="sets" type="string" default="" />
  <property name="phase" type="int" default="1" />
  <property name="blows" type="int" default="3" />
  <property name="taunt" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="thatch" color="#df7126">
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="star_cage" color="#df7126">
  <property name="rise" type="int" default="320" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="water" color="#df7126">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="40" />
  <property name="wait" type="float" default="0.5" />
  <property name="phase" type="float" default="0" />
  <property name="rise" type="int" default="0" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="wind" color="#df7126">
  <property name="blowing" type="string" propertytype="Blowing" default="up" />
  <property name="strength" type="float" default="200" />
  <property name="lull" type="float" default="0" />
  <property name="gust" type="float" default="2" />
  <property name="phase" type="float" default="0" />
  <property name="shelter" type="int" default="48" />
  <property name="source" type="bool" default="true" />
  <property name="switch_stops" type="bool" default="false" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="walker" color="#df7126">
  <property name="speed" type="float" default="36" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="range" type="float" default="0" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="hopper" color="#df7126">
  <property name="speed" type="float" default="48" />
  <property name="height" type="float" default="48" />
  <property name="wait" type="float" default="0.8" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="range" type="float" default="0" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="flyer" color="#df7126">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="40" />
  <property name="wait" type="float" default="0" />
  <property name="phase" type="float" default="0" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="saw" color="#df7126">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="64" />
  <property name="wait" type="float" default="0.25" />
  <property name="phase" type="float" default="0" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="chaser" color="#df7126">
  <property name="speed" type="float" default="90" />
  <property name="sight" type="float" default="144" />
  <property name="range" type="float" default="320" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="charger" color="#df7126">
  <property name="speed" type="float" default="210" />
  <property name="sight" type="float" default="144" />
  <property name="range" type="float" default="320" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="snapper" color="#df7126">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="36" />
  <property name="wait" type="float" default="0.4" />
  <property name="phase" type="float" default="0" />
  <property name="sight" type="int" default="104" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="icicle" color="#df7126">
  <property name="notice" type="float" default="48" />
  <property name="sticks" type="bool" default="false" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="turret" color="#df7126">
  <property name="facing" type="string" propertytype="Direction" default="left" />
  <property name="aims" type="bool" default="false" />
  <property name="every" type="float" default="2" />
  <property name="phase" type="float" default="0" />
  <property name="speed" type="float" default="90" />
  <property name="range" type="float" default="400" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="avalanche" color="#df7126">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="140" />
  <property name="notice" type="float" default="128" />
  <property name="height" type="float" default="160" />
  <property name="magpie" type="string" propertytype="Magpie" default="none" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="sledge" color="#df7126">
  <property name="path" type="object" default="0" />
  <property name="avalanche" type="object" default="0" />
  <property name="speed" type="float" default="210" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="trigger" color="#df7126">
  <property name="target" type="object" default="0" />
  <property name="sets" type="string" default="" />
  <property name="seconds" type="float" default="0" />
  <property name="toggles" type="bool" default="false" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="portal" color="#df7126">
  <property name="to" type="string" default="" />
  <property name="automatic" type="bool" default="false" />
  <property name="unseen" type="bool" default="false" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="ability" color="#df7126">
  <property name="grants" type="string" propertytype="Grants" default="dash" />
  <property name="text" type="string" default="" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="talker" color="#df7126">
  <property name="text" type="string" default="" />
  <property name="character" type="string" propertytype="Character" default="tortoise" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="gravity" color="#df7126">
  <property name="factor" type="float" default="0.5" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="false_wall" color="#df7126">
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="magma" color="#df7126">
  <property name="depth" type="int" default="48" />
  <property name="speed" type="float" default="32" />
  <property name="lead" type="int" default="112" />
  <property name="blast" type="int" default="0" />
  <property name="lean" type="int" default="0" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="tremor" color="#df7126">
  <property name="speed" type="float" default="32" />
  <property name="wait" type="float" default="2" />
  <property name="stride" type="int" default="0" />
  <property name="pause" type="float" default="1.5" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="floe" color="#df7126">
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="geyser" color="#df7126">
  <property name="height" type="int" default="160" />
  <property name="reach" type="int" default="56" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="camera" color="#df7126">
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="path" color="#df7126" />
 <objecttype name="light" color="#df7126">
  <property name="color" type="color" default="" />
  <property name="strength" type="float" default="1" />
  <property name="flicker" type="float" default="0" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="indoors" color="#df7126">
  <property name="ambient" type="color" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="hedgehog" color="#df7126">
  <property name="speed" type="float" default="36" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="range" type="float" default="0" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="puffcap" color="#df7126">
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="every" type="float" default="2" />
  <property name="tell" type="float" default="0.6" />
  <property name="aims" type="bool" default="true" />
  <property name="shot_speed" type="float" default="110" />
  <property name="shot_range" type="float" default="280" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="glowmoth" color="#df7126">
  <property name="speed" type="float" default="50" />
  <property name="sight" type="float" default="144" />
  <property name="range" type="float" default="128" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="penguin" color="#df7126">
  <property name="speed" type="float" default="210" />
  <property name="sight" type="float" default="144" />
  <property name="range" type="float" default="320" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="snow_imp" color="#df7126">
  <property name="speed" type="float" default="48" />
  <property name="height" type="float" default="48" />
  <property name="wait" type="float" default="0.8" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="range" type="float" default="0" />
  <property name="every" type="float" default="2" />
  <property name="tell" type="float" default="0.6" />
  <property name="aims" type="bool" default="true" />
  <property name="shot_speed" type="float" default="110" />
  <property name="shot_range" type="float" default="280" />
  <property name="shots" type="int" default="3" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="windup" color="#df7126">
  <property name="speed" type="float" default="36" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="range" type="float" default="0" />
  <property name="every" type="float" default="2" />
  <property name="tell" type="float" default="0.6" />
  <property name="rest" type="float" default="2" />
  <property name="aims" type="bool" default="true" />
  <property name="shot_speed" type="float" default="110" />
  <property name="shot_range" type="float" default="280" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="drone" color="#df7126">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="40" />
  <property name="wait" type="float" default="0" />
  <property name="phase" type="float" default="0" />
  <property name="every" type="float" default="2" />
  <property name="tell" type="float" default="0.6" />
  <property name="aims" type="bool" default="true" />
  <property name="shot_speed" type="float" default="110" />
  <property name="shot_range" type="float" default="280" />
  <property name="shots" type="int" default="3" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
 <objecttype name="fallen_star" color="#df7126">
  <property name="notice" type="int" default="240" />
  <property name="text" type="string" default="" />
  <property name="sets" type="string" default="" />
  <property name="when" type="string" default="" />
 </objecttype>
</objecttypes>
