and: {en: and, vi: và}
or: {en: or, vi: hoặc}
then: {en: then, vi: rồi}
nothing: {en: none, vi: không có}
nobody: {en: nobody, vi: không ai}
you: {en: you, vi: bạn}
card: {en: "{rank} of {suit}", vi: "{rank} {suit}"}
eaten_card: {en: "{card} (eaten)", vi: "{card} (ăn)"}
stars: {en: "({count} {count:star|stars})", vi: "({count} sao)"}
stars_begun: {en: "({count} {count:star|stars}, begun)", vi: "({count} sao, đang học)"}
suit:
  h: {en: hearts, vi: cơ}
  d: {en: diamonds, vi: rô}
  s: {en: spades, vi: bích}
  c: {en: clubs, vi: tép}
rank:
  a: {en: ace, vi: át}
  j: {en: jack, vi: J}
  q: {en: queen, vi: Q}
  k: {en: king, vi: K}
move:
  draw: {en: draw, vi: bốc}
  eat: {en: eat, vi: ăn}
  discard: {en: "discard {card}", vi: "đánh {card}"}
  lay: {en: "lay {cards}", vi: "hạ {cards}"}
  send: {en: "send {card} to {target}", vi: "gửi {card} vào {target}"}
  u: {en: ù, vi: ù}
choice:
  "yes": {en: "Yes", vi: Có}
  "no": {en: "No", vi: Không}
  ngang: {en: Phỏm ngang, vi: Phỏm ngang}
  doc: {en: Phỏm dọc, vi: Phỏm dọc}
  an: {en: Phỏm ăn, vi: Phỏm ăn}
  boc: {en: Phỏm bốc, vi: Phỏm bốc}
  tuoi: {en: Phỏm tươi, vi: Phỏm tươi}
  u: {en: Ù, vi: Ù thường}
  u_tron: {en: Ù tròn, vi: Ù tròn}
  u_gui: {en: Ù gửi, vi: Ù gửi}
  u_khan: {en: Ù khan, vi: Ù khan}
  eat: {en: Eat, vi: Ăn}
  draw: {en: Draw, vi: Bốc}
place:
  "0": {en: first, vi: nhất}
  "1": {en: second, vi: nhì}
  "2": {en: third, vi: ba}
  "3": {en: last, vi: bét}
arranged:
  all:
    en: "{melds:and}: every card is in a phỏm, so no points are left."
    vi: "{melds:and}: cây nào cũng vào phỏm, không còn điểm nào."
  some:
    en: "Phỏm: {melds:and}. Rác: {left}. Points: {sum}."
    vi: "Phỏm: {melds:and}. Rác: {left}. Điểm: {sum}."
  none:
    en: "There is no phỏm, so every card is rác. Points: {sum}."
    vi: "Bài không có phỏm nên cây nào cũng là rác. Điểm: {sum}."
finish:
  u: {en: "{moves}. Only {left} is left: ù.", vi: "{moves}. Chỉ còn {left}: ù."}
  all: {en: "{moves}. No card is left: ù.", vi: "{moves}. Hết sạch bài: ù."}
  points: {en: "{moves}. That leaves {points} {points:point|points}.", vi: "{moves}. Còn lại {points} điểm."}
  bare:
    en: "Nothing can be laid or sent. {moves}, which leaves {points} {points:point|points}."
    vi: "Không hạ, không gửi được gì. {moves}, còn {points} điểm."
ahead:
  mom:
    en: "{behind} went móm, and móm ranks below anybody who laid a phỏm."
    vi: "{behind} bị móm, mà móm thì xếp sau mọi nhà đã hạ phỏm."
  points:
    en: "{ahead} ended with {fewer} {fewer:point|points} and {behind} with {more}: fewer is better."
    vi: "{ahead} còn {fewer} điểm, {behind} còn {more}: ít điểm hơn thì xếp trên."
  tai:
    en: "{ahead} and {behind} tied on {fewer}; {behind} had tái, and so ranked lower."
    vi: "{ahead} và {behind} cùng {fewer} điểm; {behind} đã tái nên xếp sau."
  lay_order:
    en: "{ahead} and {behind} tied on {fewer}; {ahead} had the earlier laying turn, and so ranked higher."
    vi: "{ahead} và {behind} cùng {fewer} điểm; {ahead} đến lượt hạ trước nên xếp trên."
  both_mom_tai:
    en: "{ahead} and {behind} are both móm, so points do not count; {behind} had tái, and so ranked lower."
    vi: "{ahead} và {behind} cùng móm nên không so điểm; {behind} đã tái nên xếp sau."
  both_mom_lay_order:
    en: "{ahead} and {behind} are both móm, so points do not count; {ahead} had the earlier laying turn."
    vi: "{ahead} và {behind} cùng móm nên không so điểm; {ahead} đến lượt hạ trước nên xếp trên."
payment:
  plain: {en: "{chips} from {payer} to {payee}", vi: "{payer} trả {payee} {chips}"}
  to_pot: {en: "{chips} from {payer} to the gà", vi: "{payer} góp gà {chips}"}
  from_pot: {en: "{chips} from the gà to {payee}", vi: "{payee} lấy gà {chips}"}
nth:
  "0": {en: first, vi: thứ nhất}
  "1": {en: second, vi: thứ hai}
  "2": {en: third, vi: thứ ba}
  "3": {en: next, vi: tiếp theo}
due:
  eat: {en: "{payee} ate a {nth} card", vi: "{payee} ăn cây {nth}"}
  chot: {en: "{payee} ate a chốt", vi: "{payee} ăn chốt"}
  dearer_chot: {en: "{payee} ate the hand's {nth} chốt, and each costs more", vi: "{payee} ăn cây chốt {nth} của ván, tính chốt chồng"}
  ga: {en: "each eaten card adds to the gà", vi: "bị ăn thì góp gà"}
  pot: {en: "an ù takes the whole gà, with what this hand put in", vi: "ù thì lấy cả gà, kể cả phần góp ván này"}
  last_of_three: {en: "{payer} came last of three, which pays as third", vi: "{payer} về bét bàn ba người, trả như nhà thứ ba"}
  place: {en: "{payer} came {place}", vi: "{payer} về {place}"}
  mom: {en: "{payer} went móm", vi: "{payer} móm"}
  u: {en: "{payee} went ù", vi: "{payee} ù"}
  u_tron: {en: "{payee} went ù tròn", vi: "{payee} ù tròn"}
  u_khan: {en: "{payee} had ù khan", vi: "{payee} ù khan"}
  three_eats: {en: "đền, paying the ù for {shares} {shares:player|players} after feeding three cards", vi: "đền {shares} suất ù vì cho ăn ba cây"}
  den_feeder: {en: "đền, paying the ù for {shares} {shares:player|players} after throwing the chốt that made it", vi: "đền {shares} suất ù vì đánh chốt cho người ta ù"}
  den_chot: {en: "đền, paying the ù for {shares} {shares:player|players} after eating the last chốt", vi: "đền {shares} suất ù vì ăn chốt sau cùng"}
  refund: {en: "ăn láo gives back what eating won", vi: "ăn láo thì trả lại chip đã ăn"}
  false_eat: {en: "ăn láo pays each player for an ù", vi: "ăn láo đền mỗi nhà một suất ù"}
cause:
  eat: {en: an eat, vi: bị ăn}
  chot: {en: a chốt, vi: chốt}
  den: {en: đền, vi: đền}
  refund: {en: given back, vi: trả lại}
  mom: {en: móm, vi: móm}
  u: {en: ù, vi: ù}
  u_tron: {en: ù tròn, vi: ù tròn}
  u_khan: {en: ù khan, vi: ù khan}
end:
  points: {en: "{name} won on points.", vi: "{name} về nhất."}
  u: {en: "{name} went ù!", vi: "{name} ù!"}
  u_tron: {en: "{name} went ù tròn, with all ten cards in phỏm!", vi: "{name} ù tròn, cả mười cây đều vào phỏm!"}
  u_khan: {en: "{name} won by ù khan: the dealt hand had no cạ at all.", vi: "{name} ù khan: bài chia ra không có cạ nào."}
  false_eat:
    en: "{name} had no phỏm to show for an eaten card. That is ăn láo: the chips won by eating go back, and everybody is paid for an ù."
    vi: "{name} ăn mà không có phỏm để hạ. Thế là ăn láo: phải trả lại chip đã ăn và đền mỗi nhà một suất ù."
den:
  own_chot:
    en: "{name} ate the last chốt and is the winner, so nobody pays đền."
    vi: "Chính {name} ăn chốt sau cùng rồi ù nên không ai phải đền."
  den_feeder:
    en: "{name} threw the chốt that made the ù, and by the house rule must pay for everybody: đền."
    vi: "{name} đánh chốt cho người ta ù nên theo lệ bàn phải đền cả làng."
  three_eats:
    en: "{name} fed the winner three cards, and so must pay for everybody: đền."
    vi: "{name} cho ăn ba cây nên phải đền cả làng."
  den_chot:
    en: "{name} ate the last chốt, and by the house rule must pay for everybody: đền."
    vi: "{name} ăn chốt sau cùng nên theo lệ bàn phải đền cả làng."
level:
  easy: {en: easy, vi: dễ}
  medium: {en: medium, vi: vừa}
  hard: {en: hard, vi: khó}
chapter:
  tonight: {en: Play tonight, vi: Tối nay chơi luôn}
  cards: {en: 1 Cards, vi: 1 Quân bài}
  turn: {en: 2 A turn, vi: 2 Một lượt chơi}
  end: {en: 3 The end, vi: 3 Cuối ván}
  playing_well: {en: 4 Playing well, vi: 4 Đánh cho hay}
  own: {en: Your own lessons, vi: Bài tự soạn}
theme:
  phom: {en: phỏm, vi: phỏm}
  ca: {en: cạ, vi: cạ}
  rac: {en: rác and points, vi: rác và điểm}
  an: {en: eating, vi: ăn}
  troi: {en: bound cards, vi: quân bị trói}
  xoay: {en: xoay phỏm, vi: xoay phỏm}
  noc: {en: the nọc, vi: nọc}
  chot: {en: chốt, vi: chốt}
  ha: {en: laying, vi: hạ}
  gui: {en: gửi, vi: gửi}
  mom: {en: móm, vi: móm}
  u: {en: ù, vi: ù}
  tai: {en: tái, vi: tái}
  xep_hang: {en: ranking, vi: xếp hạng}
  chip: {en: chips and đền, vi: chip và đền}
  danh: {en: discarding, vi: chọn cây đánh}
  ca_chet: {en: dead cạ, vi: cạ chết}
  an_hay_boc: {en: eat or draw, vi: ăn hay bốc}
  chot_an_toan: {en: a safe chốt, vi: chốt an toàn}
  le_ban: {en: customs, vi: lệ bàn}
  doc_bai: {en: reading hands, vi: đọc bài}
unknown_card: {en: a forgotten card, vi: một cây không nhớ}
