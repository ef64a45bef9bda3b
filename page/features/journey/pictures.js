// Each chapter's name, and its picture in tiles. A letter is one of a level's colours, or white, black, brown or grey.
import { t } from "../../platform/text/translate.js";

export const PICTURES = [
  {
    title: () => t("The chick"),
    rows: `
      .....r.....
      ...yyyyy...
      ..yyyyyyy..
      ..ykyyyky..
      y.pyrrryp.y
      yyyyyryyyyy
      .yyyyyyyyy.
      .wywyyywyw.
      .wwwywywww.
      .wbwwwwwbw.
      ..wwbwbww..
      ...wwwww...`,
  },
  {
    title: () => t("The fox"),
    rows: `
      o.........o
      oo.......oo
      opo.....opo
      oppoooooppo
      ooooooooooo
      ookoooookoo
      wokoooookow
      wwwooooowww
      .wpwooowpw.
      ..wwwkwww..
      ....www....`,
  },
  {
    title: () => t("The whale"),
    rows: `
      .ww.ww.......
      w..w..w......
      ...w......b.b
      .bbbbbb...bbb
      bbbbbbbb...b.
      bbbbbbbbb.bb.
      bbkbbbbbbbbb.
      bbbpbbbbbbbb.
      wwwwwbvvbbb..
      .wwwwwwvvb...
      ..wwwww......`,
  },
  {
    title: () => t("The owl"),
    rows: `
      v.........v
      vvvvvvvvvvv
      vwwwvvvwwwv
      vwkwvvvwkwv
      vwwwvovwwwv
      vvvvvovvvvv
      bvvpvpvpvvb
      bbvvpvpvvbb
      .bvvvvvvvb.
      g..y...y..g
      gnnnnnnnnng`,
  },
  {
    title: () => t("The rocket"),
    rows: `
      .....r.....
      ....rrr...y
      y..rrrrr...
      ...wwwww...
      ...wwbww...
      ...wbbbw..y
      ...wwbww...
      ..rwwwwwr..
      .rrwwrwwrr.
      .rr.sss.rr.
      ....oyo....
      y....o.....`,
  },
  {
    title: () => t("The bee"),
    rows: `
      ..ww...ww....
      ..www.www....
      ..wbwwwbw.k.k
      ...wwwww..k.k
      ...ykyykyyyy.
      ..yykyykyyyyy
      .kyykyykykyky
      kkyykyykyyyyy
      .kyykyykpykyp
      ..yykyykyyyy.
      ....k..k.....`,
  },
  {
    title: () => t("The castle"),
    rows: `
      ......rr.....
      ......rrr....
      ......n......
      .p...ppp...p.
      ppp.ppppp.ppp
      www..www..www
      wbw..wbw..wbw
      wwws.www.swww
      wwwsswwwsswww
      wbwsswnwsswbw
      wwwssnnnsswww
      gggggnnnggggg`,
  },
  {
    title: () => t("The balloon"),
    rows: `
      ...ryyyr...
      ..rryyyrr..
      .orryyyrro.
      .orryyyrro.
      .bwbwbwbwb.
      .orryyyrro.
      ..orryrro..
      ...rryrr...
      .w..s.s....
      www.s.s..w.
      ....nnn.www
      ....nnn....`,
  },
  {
    title: () => t("The cat"),
    rows: `
      .s.........s.
      .ss.......ss.
      .sps.....sps.
      .ssssnsnssss.
      .sssssssssss.
      .sskssssskss.
      .sskssssskss.
      wwpssspssspww
      .ssswwkwwsss.
      w.sswkwkwss.w
      ...rrrrrrr...
      ......y......`,
  },
  {
    title: () => t("The lighthouse"),
    rows: `
      ......r......
      yy...rrr...yy
      yyyy.wyw.yyyy
      yy..kkkkk..yy
      .....www.....
      .....rrr.....
      .....wbw.....
      ....rrrrr....
      ....wwwww....
      ....rrkrr....
      b.bsssssssb.b
      bbbbbbbbbbbbb`,
  },
  {
    title: () => t("The penguin"),
    rows: `
      ...kkkkk...
      ..kkkkkkk..
      .kkwwkwwkk.
      .kwkwwwkwk.
      .kpwwowwpk.
      ..rrrrrrr..
      .kkwwwwrkk.
      kkkwwwwrkkk
      k.kwwwwwk.k
      ..kwwwwwk..
      ..ookkkoo..
      bbbbbbbbbbb`,
  },
  {
    title: () => t("The dragon"),
    rows: `
      ....y.y......
      ...gggg...v..
      ..ggkgg..vvv.
      .gggggg.vvpvv
      ..wwggg.vpvpv
      or..yggvvpv..
      yor.yggggv..r
      ro.yyggggg..g
      ...yyggggg.gg
      ....ygggggg..
      ...gg..gg....`,
  },
  {
    title: () => t("The tortoise"),
    rows: `
      ...ggggg.....
      ..gngggng....
      .ggnnnnngg...
      .gngggggng.yy
      gnngggggnnyky
      gggnnnnngg.yy
      nnnnnnnnnnyy.
      y.yy...yy....
      ..yy...yy....
      sssssssssssss`,
  },
  {
    title: () => t("The snowman"),
    rows: `
      ....kkk....
      w...kkk...w
      ...kkkkk...
      ...wwwww...
      w..wkwkw...
      ...wwooow.w
      n..rrrrr..n
      .nwwwwrwwn.
      ..wwwkrww..
      ..wwwwwww..
      ..wwwkwww..
      bbbwwwwwbbb`,
  },
  {
    title: () => t("The volcano"),
    rows: `
      ..s..y..ss...
      .sss.o.ssss..
      ...y.r.y.....
      ....ror......
      ....nrrnn....
      ...nnrrnnn...
      ...nnnronn...
      ..nnnnrrnnn..
      ..nnrnnrnnn..
      .nnnrnnornnn.
      ggnnnnnnrnngg`,
  },
  {
    title: () => t("The chest"),
    rows: `
      ..nnnnnnn..
      .nynnnnnyn.
      .nynnnnnyn.
      .kkkkkkkkk.
      .kybyryygk.
      yyyyyyyyyyy
      nynnsssnnyn
      nynnsksnnyn
      nynnnsnnnyn
      nynnnnnnnyn
      yyyyyyyyyyy`,
  },
  {
    title: () => t("The crab"),
    rows: `
      r.r.......r.r
      rrr.w...w.rrr
      .r..k...k..r.
      .r..r...r..r.
      ..rrrrrrrrr..
      ...rprrrpr...
      .rrrrkkkrrrr.
      r..rrrrrrr..r
      ..r.r...r.r..
      .r..r...r..r.
      yyyyyyyyyyyyy`,
  },
  {
    title: () => t("The crown"),
    rows: `
      ......r......
      b.....y.....b
      y..g..y..g..y
      y..y.yyy.y..y
      yy.yyyyyyy.yy
      yyyyyyryyyyyy
      ybyyyrrryyyby
      yyygyyryygyyy
      .yyyyyyyyyyy.
      .wkwwkwkwwkw.
      vvvvvvvvvvvvv`,
  },
];
