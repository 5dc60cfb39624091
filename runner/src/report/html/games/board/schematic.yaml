# Our own schematic of the map. It is drawn from the borders in sources/data/board.yaml, and a test holds it to them.
#
# A point is [around, out]. Sector N lies between N and N + 1 around, and 19 is 1 again; out is 0 at the pole and 100
# at the rim. Territories do not overlap. Their shapes are chosen to give every place room for pieces, so some borders
# are reached by a narrow strip.
#   outline  its corners
#   label    where its name is written: level, `along` the rim or `outward`; a name breaks at each `/`, and is `small`
#            where room is short

cielago-north:
  outline: [[1, 22], [4, 22], [4, 57], [1.45, 57], [1, 52]]
  label: {at: [2.5, 52], text: Cielago North, run: along}
cielago-depression:
  outline: [[1.45, 57], [3.5, 57], [3.5, 79], [1.45, 79]]
  label: {at: [2.5, 73.5], text: Cielago Depression, run: along}
meridian:
  outline: [[1, 79], [2.45, 79], [2.45, 100], [1, 100]]
  label: {at: [1.6, 96], text: Meridian, run: along}
cielago-south:
  outline: [[2.45, 79], [3.5, 79], [3.5, 100], [2.45, 100]]
  label: {at: [2.97, 95.5], text: Cielago South, run: along}
cielago-east:
  outline: [[3.5, 57], [4, 57], [4, 76], [4.5, 78], [4.5, 100], [3.5, 100]]
  label: {at: [4, 95.5], text: Cielago East, run: along}
harg-pass:
  outline: [[4, 22], [5, 22], [5, 35], [5.82, 36], [5.82, 47], [4, 47]]
  label: {at: [4.5, 41.5], text: Harg/Pass, run: along}
false-wall-south:
  outline: [[4, 47], [5.45, 47], [5.45, 70], [5.08, 70], [5.08, 78], [4.5, 78], [4, 76]]
  label: {at: [4.53, 71], text: False Wall/South, run: along}
tueks-sietch:
  outline: [[5.08, 70], [5.92, 70], [5.92, 89], [5.08, 89]]
  label: {at: [5.5, 85.4], text: Tuek's Sietch, run: along, small: true}
south-mesa:
  outline: [[4.5, 78], [5.08, 78], [5.08, 89], [5.92, 89], [5.92, 82], [7, 82], [7, 100], [4.5, 100]]
  label: {at: [6.45, 96], text: South Mesa, run: along}
false-wall-east:
  outline: [[5, 22], [9.9, 22], [9.88, 37], [9, 37], [8.6, 39], [6, 39], [5.82, 36], [5, 35]]
  label: {at: [7.25, 34.4], text: False Wall East, run: along, small: true}
the-minor-erg:
  outline: [[5.82, 36], [6, 39], [8.6, 39], [8.6, 52], [8.42, 58], [5.45, 59], [5.45, 47], [5.82, 47]]
  label: {at: [7, 53.7], text: The Minor Erg, run: along}
pasty-mesa:
  outline: [[5.45, 59], [8.42, 58], [8.42, 100], [7.9, 100], [7.85, 82], [5.92, 82], [5.92, 70], [5.45, 70]]
  label: {at: [7, 78], text: Pasty Mesa, run: along}
red-chasm:
  outline: [[7, 82], [7.85, 82], [7.9, 100], [7, 100]]
  label: {at: [7.44, 96], text: Red Chasm, run: along}
gara-kulon:
  outline: [[8.42, 81], [9, 81], [9, 100], [8.42, 100]]
  label: {at: [8.71, 94.7], text: Gara/Kulon, run: along}
shield-wall:
  outline: [[8.6, 39], [9, 37], [9.88, 37], [9.88, 47], [9.1, 48], [9.1, 81], [8.42, 81], [8.42, 58], [8.6, 52]]
  label: {at: [8.76, 75.5], text: Shield/Wall, run: along}
hole-in-the-rock:
  outline: [[9.1, 58], [9.6, 58], [9.6, 81], [9.1, 81]]
  label: {at: [9.35, 74.8], text: Hole/in the/Rock, run: along, small: true}
sihaya-ridge:
  outline: [[9, 81], [9.35, 81], [9.35, 100], [9, 100]]
  label: {at: [9.175, 95.6], text: Sihaya/Ridge, run: along, small: true}
basin:
  outline: [[9.35, 81], [9.6, 81], [9.66, 87], [9.66, 100], [9.35, 100]]
  label: {at: [9.505, 97.2], text: Basin, run: along, small: true}
rim-wall-west:
  outline: [[9.6, 58], [10, 58], [10, 87], [9.66, 87], [9.6, 81]]
  label: {at: [9.81, 79.5], text: Rim/Wall/West, run: along, small: true}
arrakeen:
  outline: [[10, 64], [10.9, 64], [10.9, 87], [10, 87]]
  label: {at: [10.45, 83.3], text: Arrakeen, run: along}
old-gap:
  outline: [[9.66, 87], [11.45, 87], [11.45, 100], [9.66, 100]]
  label: {at: [10.73, 96.7], text: Old Gap, run: along}
imperial-basin:
  outline: [[9.9, 22], [11, 22], [11, 43], [11.72, 45], [11.72, 57], [11.1, 57], [11.1, 85], [11, 87], [10.9, 87],
    [10.9, 64], [10, 64], [10, 58], [9.1, 58], [9.1, 48], [9.88, 47]]
  label: {at: [10.52, 58.5], text: Imperial/Basin, run: along}
arsunt:
  outline: [[11, 22], [13, 22], [13, 38], [12, 44], [12, 57], [11.72, 57], [11.72, 45], [11, 43]]
  label: {at: [11.62, 40], text: Arsunt, run: along}
carthag:
  outline: [[11.1, 57], [12, 57], [12, 77], [11.1, 77]]
  label: {at: [11.55, 73.7], text: Carthag, run: along}
tsimpo:
  outline: [[11, 87], [11.1, 85], [11.1, 77], [12, 77], [12, 64], [13, 64], [13.55, 61], [13.55, 73], [13, 76], [12.45, 77], [12.45, 87]]
  label: {at: [12.1, 82.5], text: Tsimpo, run: along}
broken-land:
  outline: [[11.45, 87], [12.45, 87], [13, 88], [13, 100], [11.45, 100]]
  label: {at: [12.25, 96.2], text: Broken Land, run: along}
hagga-basin:
  outline: [[13, 22], [14, 22], [14, 52], [13.55, 61], [13, 64], [12, 64], [12, 44], [13, 38]]
  label: {at: [13, 57.5], text: Hagga/Basin, run: along}
plastic-basin:
  outline: [[14, 39], [15, 39], [15, 78], [14.92, 78], [14.92, 66], [14.08, 66], [14.08, 76], [14, 76], [13.5, 82], [13, 88],
    [12.45, 87], [12.45, 77], [13, 76], [13.55, 73], [13.55, 61], [14, 52]]
  label: {at: [14.45, 57.5], text: Plastic/Basin}
sietch-tabr:
  outline: [[14.08, 66], [14.92, 66], [14.92, 87], [14.08, 87]]
  label: {at: [14.5, 83.3], text: Sietch Tabr, run: along}
rock-outcroppings:
  outline: [[13, 88], [13.5, 82], [14, 76], [14.08, 76], [14.08, 87], [14.5, 87], [14.5, 100], [13, 100]]
  label: {at: [13.6, 95.3], text: Rock Outcroppings, run: along}
bight-of-the-cliff:
  outline: [[14.92, 78], [15, 78], [15.36, 81], [15.36, 100], [14.5, 100], [14.5, 87], [14.92, 87]]
  label: {at: [15.1, 95.3], text: Bight of/the Cliff, run: along, small: true}
funeral-plain:
  outline: [[15, 57], [15.62, 59], [15.69, 100], [15.36, 100], [15.36, 81], [15, 78]]
  label: {at: [15.52, 86], text: Funeral Plain, run: outward}
the-great-flat:
  outline: [[15, 39], [16, 39], [16, 100], [15.69, 100], [15.62, 59], [15, 57]]
  label: {at: [15.83, 84], text: The Great Flat, run: outward}
the-greater-flat:
  outline: [[16, 39], [16.35, 40], [16.35, 56], [16.6, 62], [17, 62], [16.45, 74], [16.45, 100], [16, 100]]
  label: {at: [16.2, 83.5], text: The Greater Flat, run: outward}
habbanya-erg:
  outline: [[17, 62], [17.55, 62], [17.55, 73], [17, 74], [17, 100], [16.45, 100], [16.45, 74]]
  label: {at: [16.725, 95.2], text: Habbanya/Erg, run: along, small: true}
wind-pass:
  outline: [[14, 22], [17, 22], [17, 37], [18, 37], [18, 49], [17, 46], [16.35, 40], [16, 39], [14, 39]]
  label: {at: [15.7, 35.2], text: Wind Pass, run: along}
wind-pass-north:
  outline: [[17, 22], [19, 22], [19, 47], [18.3, 45], [18, 37], [17, 37]]
  label: {at: [18.57, 39.3], text: Wind/Pass/North, run: along, small: true}
false-wall-west:
  outline: [[16.35, 40], [17, 46], [18, 49], [18.52, 53], [18.52, 65], [18, 65], [17.55, 62], [17, 62], [16.6, 62], [16.35, 56]]
  label: {at: [17.35, 58], text: False Wall West, run: along, small: true}
cielago-west:
  outline: [[18, 37], [18.3, 45], [19, 47], [19, 52], [19.45, 57], [19.45, 79], [19, 79], [18.52, 77], [18.52, 53], [18, 49]]
  label: {at: [19, 73.5], text: Cielago/West, run: along}
habbanya-ridge-flat:
  outline: [[17.55, 62], [18, 65], [18.52, 65], [18.52, 77], [19, 79], [19, 100], [18, 100], [18, 79], [17.12, 79],
    [17.12, 100], [17, 100], [17, 74], [17.55, 73]]
  label: {at: [18.5, 94], text: Habbanya/Ridge Flat, run: along}
habbanya-sietch:
  outline: [[17.12, 79], [18, 79], [18, 100], [17.12, 100]]
  label: {at: [17.56, 95.9], text: Habbanya Sietch, run: along, small: true}
polar-sink:
  outline: [[1, 22], [10, 22], [19, 22]]
  label: {at: [11.5, 15], text: Polar Sink}

# A token, which is drawn about the pole here. The page moves it to a corner beside the map.
hidden-mobile-stronghold:
  outline: [[1, 17.6], [10, 17.6], [19, 17.6]]
  label: {at: [11.5, 9.6], text: Hidden Mobile/Stronghold, small: true}
