# Our own schematic of the map. It is drawn from the borders in sources/data/board.yaml, and a test holds it to them.
#
# A point is [around, out]. Sector N lies between N and N + 1 around, and 19 is 1 again; out is 0 at the pole and 100
# at the rim. A territory covers those listed before it.
#   outline  its corners
#   label    where its name is written: level, `along` the rim or `outward`; a name breaks at each `/`
#   spots    where pieces stand: one point in each of its sectors

cielago-north:
  outline: [[1, 16], [4, 16], [4, 56], [3.5, 58], [1.4, 54], [1, 50]]
  label: {at: [2.5, 49], text: Cielago North, run: along}
  spots: [[1.5, 38], [2.5, 36], [3.5, 40]]
cielago-depression:
  outline: [[1.4, 54], [3.5, 58], [3.5, 76], [2.4, 78], [1.4, 80]]
  label: {at: [2.45, 73], text: Cielago Depression, run: along}
  spots: [[1.7, 65], [2.5, 64], [3.25, 65]]
meridian:
  outline: [[1, 80], [1.4, 80], [2.4, 78], [2.4, 100], [1, 100]]
  label: {at: [1.6, 96], text: Meridian, run: along}
  spots: [[1.5, 87], [2.2, 87]]
cielago-south:
  outline: [[2.4, 78], [3.5, 76], [3.5, 100], [2.4, 100]]
  label: {at: [2.95, 96], text: Cielago South, run: along}
  spots: [[2.7, 86], [3.25, 86]]
cielago-east:
  outline: [[3.5, 58], [4, 56], [4, 74], [4.5, 78], [4.5, 100], [3.5, 100]]
  label: {at: [4, 96], text: Cielago East, run: along}
  spots: [[3.75, 76], [4.25, 86]]
harg-pass:
  outline: [[4, 16], [5, 16], [5, 24], [5.45, 27], [5.45, 38], [5, 38], [4, 36]]
  label: {at: [4.55, 31], text: Harg/Pass}
  spots: [[4.5, 22], [5.22, 33]]
false-wall-south:
  outline: [[4, 36], [5, 38], [5.45, 38], [5.45, 70], [5.12, 70], [5.12, 78], [4.5, 78], [4, 74]]
  label: {at: [4.55, 65], text: False Wall/South}
  spots: [[4.5, 50], [5.22, 56]]
south-mesa:
  outline: [[4.5, 78], [5.12, 78], [5.12, 86], [6, 86], [7, 84], [7, 100], [4.5, 100]]
  label: {at: [6, 96.5], text: South Mesa, run: along}
  spots: [[4.75, 89], [5.35, 93], [6.65, 91]]
false-wall-east:
  outline: [[5, 16], [9.5, 16], [9.5, 29], [8.55, 29], [6, 29], [5.45, 27], [5, 24]]
  label: {at: [7.4, 26], text: False Wall East, run: along}
  spots: [[5.5, 21], [6.5, 21], [7.5, 21], [8.5, 21], [9.25, 24]]
the-minor-erg:
  outline: [[5.45, 27], [6, 29], [8.55, 29], [8.55, 50], [6, 50], [5.45, 48]]
  label: {at: [7, 46.5], text: The Minor Erg, run: along}
  spots: [[5.73, 40], [6.5, 37], [7.5, 37], [8.27, 40]]
pasty-mesa:
  outline: [[5.45, 48], [6, 50], [8.55, 50], [8.4, 76], [8.4, 100], [7.9, 100], [7.75, 84], [7, 84], [6, 86], [5.45, 86]]
  label: {at: [7, 75], text: Pasty Mesa}
  spots: [[5.73, 60], [6.5, 64], [7.5, 64], [8.22, 66]]
red-chasm:
  outline: [[7, 84], [7.75, 84], [7.9, 100], [7, 100]]
  label: {at: [7.43, 96.5], text: Red Chasm, run: along}
  spots: [[7.4, 90]]
gara-kulon:
  outline: [[8.4, 76], [9, 76], [9, 100], [8.4, 100]]
  label: {at: [8.7, 94], text: Gara/Kulon, run: along}
  spots: [[8.7, 83]]
shield-wall:
  outline: [[8.55, 29], [9.5, 29], [9.35, 46], [9.2, 56], [9.2, 76], [8.4, 76], [8.55, 50]]
  label: {at: [8.85, 70], text: Shield/Wall, run: along}
  spots: [[8.76, 57], [9.2, 38]]
hole-in-the-rock:
  outline: [[9.35, 46], [9.72, 54], [9.72, 76], [9.2, 76], [9.2, 56]]
  label: {at: [9.46, 67], text: Hole in/the Rock, run: outward}
  spots: [[9.46, 55]]
sihaya-ridge:
  outline: [[9, 76], [9.36, 76], [9.36, 100], [9, 100]]
  label: {at: [9.18, 93], text: Sihaya/Ridge, run: outward}
  spots: [[9.18, 81]]
basin:
  outline: [[9.36, 76], [9.72, 76], [9.72, 86], [9.68, 100], [9.36, 100]]
  label: {at: [9.53, 94], text: Basin, run: outward}
  spots: [[9.54, 83]]
rim-wall-west:
  outline: [[9.72, 54], [10, 56], [10, 86], [9.72, 86]]
  label: {at: [9.86, 74], text: Rim Wall West, run: outward}
  spots: [[9.86, 59]]
old-gap:
  outline: [[9.72, 86], [11.4, 86], [11.4, 100], [9.68, 100]]
  label: {at: [10.6, 97], text: Old Gap, run: along}
  spots: [[9.85, 93], [10.5, 91], [11.2, 93]]
imperial-basin:
  outline: [[9.5, 16], [11, 16], [11, 40], [11.22, 44], [11.22, 76], [11, 86], [10, 86], [10, 56], [9.72, 54], [9.35, 46], [9.5, 29]]
  label: {at: [10.55, 60], text: Imperial/Basin}
  spots: [[9.72, 42], [10.5, 48], [11.1, 50]]
arsunt:
  outline: [[11, 16], [13, 16], [13, 32], [12, 42], [12, 54], [11.22, 54], [11.22, 44], [11, 40]]
  label: {at: [11.75, 33], text: Arsunt}
  spots: [[11.62, 45], [12.45, 25]]
tsimpo:
  outline: [[11, 86], [11.22, 76], [11.22, 74], [12, 74], [12, 66], [13, 66], [13.5, 60], [13.4, 72], [13, 76], [12.5, 78], [12.4, 86]]
  label: {at: [12, 82], text: Tsimpo, run: along}
  spots: [[11.45, 80], [12.45, 72], [13.2, 69]]
broken-land:
  outline: [[11.4, 86], [12.4, 86], [13, 88], [13, 100], [11.4, 100]]
  label: {at: [12.15, 97], text: Broken Land, run: along}
  spots: [[11.65, 91], [12.6, 92]]
hagga-basin:
  outline: [[13, 16], [14, 16], [14, 48], [13.5, 60], [13, 66], [12, 66], [12, 42], [13, 32]]
  label: {at: [13, 56], text: Hagga/Basin}
  spots: [[12.35, 52], [13.5, 40]]
plastic-basin:
  outline: [[14, 30], [15, 34], [15, 74], [14.12, 74], [14.12, 76], [14, 76], [13.5, 80], [13, 88], [12.4, 86], [12.5, 78], [13, 76], [13.4, 72], [13.5, 60], [14, 48]]
  label: {at: [14.35, 59], text: Plastic/Basin}
  spots: [[12.73, 82], [13.73, 69], [14.5, 45]]
rock-outcroppings:
  outline: [[13, 88], [13.5, 80], [14, 76], [14.12, 76], [14.12, 86], [14.5, 86], [14.5, 100], [13, 100]]
  label: {at: [13.65, 96.5], text: Rock Outcroppings, run: along}
  spots: [[13.6, 88], [14.27, 91]]
bight-of-the-cliff:
  outline: [[14.88, 74], [15, 74], [15.3, 82], [15.3, 100], [14.5, 100], [14.5, 86], [14.88, 86]]
  label: {at: [14.9, 97], text: Bight of the Cliff, run: along}
  spots: [[14.72, 91], [15.15, 88]]
funeral-plain:
  outline: [[15, 54], [15.55, 58], [15.65, 100], [15.3, 100], [15.3, 82], [15, 74]]
  label: {at: [15.46, 88], text: Funeral Plain, run: outward}
  spots: [[15.29, 66]]
the-great-flat:
  outline: [[15, 34], [16, 36], [16, 100], [15.65, 100], [15.55, 58], [15, 54]]
  label: {at: [15.8, 82], text: The Great Flat, run: outward}
  spots: [[15.52, 46]]
the-greater-flat:
  outline: [[16, 36], [16.4, 38], [16.4, 54], [17, 62], [16.45, 72], [16.45, 100], [16, 100]]
  label: {at: [16.22, 85], text: The Greater Flat, run: outward}
  spots: [[16.35, 63]]
habbanya-erg:
  outline: [[17, 62], [17.45, 63], [17.45, 71], [17, 76], [17, 100], [16.45, 100], [16.45, 72]]
  label: {at: [16.72, 91], text: Habbanya/Erg, run: outward}
  spots: [[16.73, 76], [17.22, 68]]
wind-pass:
  outline: [[14, 16], [17, 16], [17, 26], [18, 32], [18, 46], [17, 40], [16.4, 38], [16, 36], [15, 34], [14, 30]]
  label: {at: [15.7, 31.5], text: Wind Pass, run: along}
  spots: [[14.5, 24], [15.5, 23], [16.5, 27], [17.5, 36]]
wind-pass-north:
  outline: [[17, 16], [19, 16], [19, 38], [18, 32], [17, 26]]
  label: {at: [18.25, 24], text: Wind/Pass/North}
  spots: [[17.45, 22], [18.6, 30]]
false-wall-west:
  outline: [[16.4, 38], [17, 40], [18, 46], [18.5, 54], [18.5, 62], [18, 64], [17.45, 63], [17, 62], [16.4, 54]]
  label: {at: [17.6, 59.5], text: False Wall West, run: along}
  spots: [[16.7, 48], [17.5, 51], [18.25, 55]]
cielago-west:
  outline: [[18, 32], [19, 38], [19, 50], [19.4, 54], [19.4, 80], [19, 80], [18.55, 76], [18.5, 62], [18.5, 54], [18, 46]]
  label: {at: [18.97, 72], text: Cielago/West}
  spots: [[18.6, 45], [19.2, 61]]
habbanya-ridge-flat:
  outline: [[17.45, 63], [18, 64], [18.5, 62], [18.55, 76], [19, 80], [19, 100], [17, 100], [17, 76], [17.45, 71]]
  label: {at: [18.2, 96.5], text: Habbanya Ridge Flat, run: along}
  spots: [[17.73, 69], [18.48, 86]]
polar-sink:
  outline: [[1, 16], [10, 16], [19, 16]]
  label: {at: [11.5, 9], text: Polar Sink}
  spots: [[2.5, 1]]
arrakeen:
  outline: [[10, 68], [10.85, 68], [10.85, 86], [10, 86]]
  label: {at: [10.43, 82], text: Arrakeen, run: along}
  spots: [[10.43, 74]]
carthag:
  outline: [[11.22, 54], [12, 54], [12, 74], [11.22, 74]]
  label: {at: [11.61, 70], text: Carthag, run: along}
  spots: [[11.61, 61]]
sietch-tabr:
  outline: [[14.12, 67], [14.88, 67], [14.88, 86], [14.12, 86]]
  label: {at: [14.5, 82.5], text: Sietch Tabr, run: along}
  spots: [[14.5, 73.5]]
habbanya-sietch:
  outline: [[17.2, 75], [18, 75], [18, 93], [17.2, 93]]
  label: {at: [17.6, 88.5], text: Habbanya/Sietch, run: along}
  spots: [[17.6, 80]]
tueks-sietch:
  outline: [[5.12, 68], [5.88, 68], [5.88, 86], [5.12, 86]]
  label: {at: [5.5, 82.5], text: Tuek's Sietch, run: along}
  spots: [[5.5, 74.5]]
