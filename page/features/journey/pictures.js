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
      y.pyoooyp.y
      yyyyyoyyyyy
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
];
