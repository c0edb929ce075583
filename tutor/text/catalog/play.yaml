hand: {en: "Hand {number}", vi: "Ván {number}"}
guided: {en: Guided hand, vi: Ván mẫu}
test: {en: The test, vi: Thi thử}
stock_uncounted: {en: nọc, vi: nọc}
on_your_own: {en: Your hand, vi: Tự chơi}
stock: {en: "nọc {stock}", vi: "nọc {stock}"}
laying_next: {en: the next draw starts the laying, vi: ai bốc tiếp sẽ hạ đầu}
laying_next_turn: {en: the next turn starts the laying, vi: lượt sau là vào vòng hạ}
pot: {en: "gà {pot}", vi: "gà {pot}"}
laying: {en: the laying has begun, vi: đang vòng hạ}
laying_turn: {en: your laying turn, vi: đến lượt bạn hạ}
tai: {en: your tái, vi: bạn được tái}
chot: {en: your discard is a CHỐT, vi: cây bạn đánh là CHỐT}
last_discard: {en: the last discard, vi: cây đánh cuối ván}
above: {en: cửa trên, vi: cửa trên}
below: {en: cửa dưới, vi: cửa dưới}
discards: {en: discards, vi: đã đánh}
has_eaten: {en: has eaten, vi: đã ăn}
chips: {en: chips, vi: chip}
badge:
  due_first: {en: due first, vi: hạ đầu}
  mom_so_far: {en: móm so far, vi: đang móm}
  tai: {en: tái, vi: tái}
  den: {en: đền, vi: đền}
  points: {en: "{points} {points:point|points}", vi: "{points} điểm"}
  total: {en: "total {chips:signed}", vi: "tổng {chips:signed}"}
left: {en: cards left, vi: bài còn lại}
meld: {en: phỏm, vi: phỏm}
you_are_mom: {en: "You are móm: you laid no phỏm.", vi: "Bạn bị móm vì không hạ được phỏm nào."}
you_kept_meld: {en: "You are móm: you held {cards}, and did not lay it.", vi: "Bạn có phỏm {cards} mà không hạ, nên bị móm."}
ca: {en: cạ, vi: cạ}
several: {en: "makes {count} {what}", vi: "có {count} {what}"}
dead_ca: {en: dead cạ, vi: cạ chết}
your_hand: {en: Your cards, vi: Bài của bạn}
turn: {en: "{name} {deeds}.", vi: "{name} {deeds}."}
tai_turn: {en: "{name}, on a tái, {deeds}.", vi: "{name} được tái, {deeds}."}
did:
  eat_chot: {en: "ate the chốt {offer}", vi: "ăn chốt {offer}"}
  draw: {en: drew, vi: bốc}
  eat: {en: "ate {offer}", vi: "ăn {offer}"}
  discard: {en: "discarded {card}", vi: "đánh {card}"}
  lay: {en: "laid {cards}", vi: "hạ {cards}"}
  send: {en: "sent {card} to {meld}", vi: "gửi {card} vào {meld}"}
  u: {en: went ù, vi: ù}
shift: {en: "(chuyển bài: {card} from {source} to {gap})", vi: "(chuyển {card} từ {source} sang {gap})"}
pot_left: {en: "The gà now holds {pot}.", vi: "Gà đang có {pot} chip."}
this_hand: {en: "This hand: {scores}.", vi: "Ván này: {scores}."}
so_far: {en: "For the eaten cards alone: {scores}.", vi: "Tính riêng các cây ăn: {scores}."}
unknown_u:
  en: "{name} went ù. Whether it was ù tròn depends on cards that were not shown, so its price is unknown."
  vi: "{name} ù. Không biết bài thì không rõ có phải ù tròn không, nên chưa tính được chip ù."
unknown_points:
  en: "Nobody went ù. The places are unknown, as they depend on the cards left with {names:and}."
  vi: "Không ai ù. Chưa xếp hạng được, vì không biết {names:and} còn những cây gì."
take_question: {en: "{card} is discarded to you. Draw, or eat it?", vi: "Cửa trên đánh {card}. Bạn bốc hay ăn?"}
take_chot: {en: "{card} is discarded to you, and it is a chốt. Draw, or eat it?", vi: "Cửa trên đánh chốt {card}. Bạn bốc hay ăn?"}
draw_question: {en: "Draw a card.", vi: "Bốc một cây."}
your_move: {en: "Your move. Space marks cards.", vi: "Đến lượt bạn. Muốn chọn nhiều cây thì bấm phím cách."}
eat: {en: "Eat {card}", vi: "Ăn {card}"}
u: {en: "Ù!", vi: "Ù!"}
u_question: {en: "Go ù, or discard a card.", vi: "Hô ù, hoặc đánh một cây."}
discard_question: {en: "Discard a card.", vi: "Đánh một cây."}
lay_question: {en: "Lay, send, then discard. Not laid yet: {points} points.", vi: "Hạ, gửi rồi đánh. Bài chưa hạ: {points} điểm."}
send_question:
  en: "No more phỏm to lay. Send if you can, then discard. In hand: {points} points."
  vi: "Hết phỏm để hạ. Gửi được thì gửi, rồi đánh. Trên tay còn {points} điểm."
nothing_to_lay: {en: "You have no phỏm to lay: that is móm, and you cannot send. Discard a card.", vi: "Bạn không có phỏm để hạ, tức là móm, nên không được gửi. Đánh một cây."}
send_or_discard: {en: "{card} can be sent. Send it, or discard it?", vi: "{card} gửi được đấy. Bạn gửi hay đánh?"}
lay_to_send: {en: "{card} can be sent once you have laid a phỏm.", vi: "Hạ phỏm xong là gửi được {card} đấy."}
lay_first: {en: Lay first, vi: Hạ trước đã}
send_where: {en: "{card} fits more than one phỏm. Where does it go?", vi: "{card} gửi được nhiều chỗ. Gửi vào phỏm nào?"}
drafted: {en: "(Done for you: discard to accept, or undo.)", vi: "(Máy xếp sẵn: ưng thì đánh, không thì gõ lùi.)"}
undone: {en: "Taken back.", vi: "Đã đi lại."}
played_for_you: {en: "Played for you: {moves}.", vi: "Máy đánh hộ: {moves}."}
think_again: {en: "You chose “{move}”. Think again?", vi: "Bạn chọn “{move}”. Nghĩ lại không?"}
take_back: {en: "Yes, take it back", vi: "Có, đi lại"}
play_anyway: {en: "No, play it", vi: "Không, cứ đi"}
off_script:
  en: "That is legal, but the lesson wanted to show: {moves}."
  vi: "Đi thế không sai luật, nhưng bài học muốn chỉ nước: {moves}."
keep_to_script: {en: "The rules allow that, but this lesson needs: {moves}.", vi: "Luật không cấm nước ấy, nhưng ở bài này bạn {moves} nhé."}
would_be_mom: {en: "With nothing laid, you would be móm.", vi: "Không hạ mà đánh luôn là bị móm đấy."}
no_slips: {en: "You broke no rule. That does not say how well you played.", vi: "Bạn không sai luật lần nào. Còn đánh hay hay dở thì phải xem lại ván mới biết."}
slips: {en: "Not a clean hand yet. At a real table, {count} {count:thing|things} would have gone wrong.", vi: "Chưa đạt: nếu là bàn thật thì bạn đã sai {count} lần."}
slip_lesson: {en: Taught in, vi: Học lại ở bài}
slip:
  order: {en: "A move out of order: take one card, then discard", vi: "Sai thứ tự: phải lấy một cây rồi mới đánh"}
  wrong_eat: {en: Eating a card that was not just discarded to you, vi: Ăn cây không phải cửa trên vừa đánh}
  no_meld: {en: Laying cards that are no phỏm, vi: Hạ những cây không thành phỏm}
  false_eat: {en: Eating a card that makes no phỏm, vi: Ăn mà không thành phỏm}
  bound: {en: Using a bound or an eaten card for something else, vi: Đánh hoặc xé phỏm đã ăn}
  early: {en: Laying or sending before your row has three, vi: "Hạ, gửi khi hàng mình chưa đủ ba cây"}
  eaten_unlaid: {en: Discarding with a phỏm that still had to be laid, vi: Đánh khi còn phỏm bắt buộc phải hạ}
  send: {en: A send that is not allowed, vi: Gửi sai luật}
  false_u: {en: Calling ù with too many cards over, vi: Hô ù khi còn thừa nhiều cây}
  missed_lay: {en: "Missing your laying turn, with a phỏm in hand", vi: Đến lượt hạ mà có phỏm không hạ}
  points: {en: Counting your points wrongly, vi: Đếm sai điểm}
  paying: {en: "Saying wrongly who wins, or what is paid", vi: "Tính sai ai thắng, hay phải trả bao nhiêu"}
  shown: {en: A move that was played for you, vi: Nhờ máy đánh hộ}
open_lesson: {en: "Take the lesson again: {title}", vi: "Học lại: {title}"}
test_again: {en: Take the test again, vi: Thi lại}
test_cut_short: {en: "That hand ended before you had a turn to lay, so here is another.", vi: "Ván hết khi bạn chưa đến lượt hạ, nên ta chia ván khác."}
past_u: {en: "You can go ù now, and win the hand.", vi: "Bài bạn ù được rồi đấy."}
blunder: {en: "That costs about {chips:.1f} chips.", vi: "Nước này thiệt khoảng {chips:.1f} chip."}
stand_in:
  hint: {en: "(From the playbook. {why})", vi: "(Đây là nước theo bí kíp. {why})"}
  bots: {en: "The expert bot plays for the coach. {why}", vi: "Máy cao thủ chơi thay huấn luyện viên. {why}"}
  compiling: {en: "The coach is still being prepared.", vi: "Huấn luyện viên chưa chuẩn bị xong."}
next_hand: {en: Next hand, vi: Ván tiếp}
finish: {en: Finish, vi: Kết thúc}
review: {en: Review this hand, vi: Xem lại ván này}
saved: {en: "The hand is saved.", vi: "Đã lưu ván."}
how_to_resume: {en: "“phom practice --resume” goes on with it.", vi: "Gõ “phom practice --resume” để chơi tiếp."}
next_up: {en: "You stopped before hand {number}. Your running score is kept.", vi: "Lần trước bạn nghỉ trước ván {number}. Số chip vẫn được tính tiếp."}
go_on: {en: "Hand {number} is unfinished.", vi: "Ván {number} đang đánh dở."}
deal_anew: {en: Deal a new hand, vi: Chia ván mới}
record_kept: {en: "The record that was there is kept as {path}", vi: "Biên bản cũ được giữ lại ở {path}"}
house_rules: {en: "House rules here: {rules}.", vi: "Lệ bàn này: {rules}."}
table: {en: On the table, vi: Phỏm trên bàn}
you_laid: {en: You have laid, vi: Bạn đã hạ}
you_threw: {en: You discarded, vi: Bạn đánh}
seen: {en: Already out, vi: Đã ra}
offer: {en: On offer, vi: Cây vừa đánh}
using: {en: Eaten with, vi: Ăn bằng cạ}
players: {en: "In turn: {names}.", vi: "Theo vòng: {names}."}
only_discards: {en: "In turn: {names}. Only their discards are shown.", vi: "Theo vòng: {names}. Hình chỉ vẽ các cây đã đánh."}
opens: {en: opens, vi: đi đầu}
take:
  draw: {en: draws, vi: bốc}
  eat: {en: EATS, vi: ĂN}
round: {en: "turn {number}", vi: "lượt {number}"}
just_ate: {en: "{opener} opened. {name} has just eaten, and has not discarded yet.", vi: "{opener} đi đầu. {name} vừa ăn, chưa đánh."}
just_drew: {en: "{opener} opened. {name} has just drawn, and has not discarded yet.", vi: "{opener} đi đầu. {name} vừa bốc, chưa đánh."}
laid_first: {en: had the first laying turn, vi: hạ đầu}
had_tai: {en: had tái, vi: đã tái}
ate: {en: "{name} ate {feeder}'s card", vi: "{name} ăn của {feeder}"}
ate_chot: {en: "{name} ate {feeder}'s chốt", vi: "{name} ăn chốt của {feeder}"}
ate_many: {en: "{name} ate {count} of {feeder}'s cards", vi: "{name} ăn {count} cây của {feeder}"}
ate_chot_many: {en: "{name} ate {count} of {feeder}'s chốt", vi: "{name} ăn {count} cây chốt của {feeder}"}
same_turn: {en: "in the turn of that last eat", vi: "ngay ở lượt vừa ăn"}
later_turn: {en: "on a later turn", vi: "ở một lượt sau đó"}
pot_held: {en: "At the deal the gà held {pot} {pot:chip|chips}.", vi: "Lúc chia bài, trong gà đã có {pot} chip."}
no_eats: {en: "Nobody ate.", vi: "Không ai ăn cây nào."}
ending:
  u: {en: "{name} went ù{when}.", vi: "{name} ù{when}."}
  u_tron: {en: "{name} went ù tròn{when}.", vi: "{name} ù tròn{when}."}
  u_khan: {en: "{name} had ù khan.", vi: "{name} ù khan."}
  false_eat: {en: "{name} was caught in ăn láo.", vi: "{name} bị bắt ăn láo."}
cheer: {en: "✦ ✦ ✦  {words}  ✦ ✦ ✦", vi: "✦ ✦ ✦  {words}  ✦ ✦ ✦"}
first_win: {en: "Your first win!", vi: "Ván thắng đầu tiên!"}
as_thrown: {en: "discards in the order thrown", vi: "bài đánh ra xếp theo thứ tự đánh"}
deal:
  round: {en: One card each, vi: Chia một vòng}
  one: {en: "One more to {name}", vi: "Thêm cho {name} một cây"}
  done: {en: The rest is the nọc, vi: Còn lại làm nọc}
  opener: {en: opens, vi: đi đầu}
  short: {en: "{name} should get {count} cards.", vi: "{name} phải được đủ {count} cây."}
  over: {en: "That would be more than {count} cards for {name}. Choose “{step}”.", vi: "Chia nữa thì {name} quá {count} cây. Hãy chọn “{step}”."}
shifting:
  gap: {en: "{eater} ate {card}, which leaves a gap in front of {name}.", vi: "{eater} ăn {card}, nên hàng của {name} thiếu một cây."}
  which: {en: "Which card do you move into the gap?", vi: "Bạn chuyển cây nào sang bù?"}
  move: {en: "Move {card}", vi: "Chuyển {card}"}
  none: {en: No card moves, vi: Không chuyển}
reckon:
  points: {en: "Count your rác. How many points have you left?", vi: "Đếm rác của bạn đi. Bạn còn bao nhiêu điểm?"}
  sum: {en: "Your rác counts {sum} = {points}.", vi: "Rác của bạn là {sum} = {points} điểm."}
  winner: {en: "Who wins the hand?", vi: "Ai về nhất?"}
  pays: {en: "Eats aside, how many chips do you pay {payee}?", vi: "Không kể chip ăn cây, bạn trả {payee} mấy chip?"}
  gets: {en: "Eats aside, how many chips does {payer} pay you?", vi: "Không kể chip ăn cây, {payer} trả bạn mấy chip?"}
came: {en: "came {place}", vi: "về {place}"}
