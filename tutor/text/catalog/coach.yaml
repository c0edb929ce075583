last_discard: {en: "The last discard cannot be eaten.", vi: "Cây đánh cuối ván thì không ai được ăn."}
safe: {en: "Nobody can eat {card}: every cạ for it needs a card that you can see.", vi: "{card} thì không ai ăn được: các cạ ăn được nó đều đã gãy."}
danger: {en: "{count} live cạ could eat {card} ({cas}).", vi: "Còn {count} cạ ăn được {card} ({cas})."}
chot_danger: {en: "{card} is a chốt, and {count} live cạ could eat it ({cas}).", vi: "{card} là cây chốt, mà còn {count} cạ ăn được nó ({cas})."}
risk_early: {en: "Many cạ could eat {card}, but on a first turn that risk costs little.", vi: "{card} dễ bị ăn, nhưng mới lượt đầu thì có bị ăn cũng chưa thiệt mấy."}
safer: {en: "{card} is eaten only {chance:.0%} of the time.", vi: "{card} thì chỉ có {chance:.0%} khả năng bị ăn."}
all_but_safe: {en: "{card} is almost never eaten.", vi: "{card} thì gần như không bị ăn."}
by_their_play: {en: "From how the others have played, the risk is {chance:.0%}.", vi: "Xét cách các nhà đã đánh thì khả năng bị ăn là {chance:.0%}."}
third_eat: {en: "It would be a third eat, and you would pay đền.", vi: "Đó sẽ là cây ăn thứ ba, và bạn phải đền."}
in_meld: {en: "{card} is part of the phỏm {meld}.", vi: "{card} đang nằm trong phỏm {meld}."}
waits: {en: "{card} is in the cạ {cas:and}: without it you give up the live {cards:and}.", vi: "{card} nằm trong cạ {cas:and}: đánh đi là mất cửa chờ {cards:and}."}
lonely: {en: "{card} is in no cạ.", vi: "{card} là cây lẻ, không có cạ."}
dead: {en: "{ca} is a dead cạ: no card that completes it can still come.", vi: "{ca} là cạ chết: không còn cây nào về được."}
spare: {en: "Without {card} you wait for the same live cards.", vi: "Bỏ {card} đi vẫn chờ được chừng ấy cây."}
prospects: {en: "Kept, {card} could still make a cạ with {cards:or}.", vi: "Giữ {card} thì còn có thể vào cạ với {cards:or}."}
heavier: {en: "Keeping {card} in place of {other} costs {points} more {points:point|points} at the count.", vi: "Đánh {other} mà ôm {card} là nặng thêm {points} điểm."}
chances:
  en: "After {card} you go ù {u:.0%} and móm {mom:.0%} of the time; after {other}, {other_u:.0%} and {other_mom:.0%}."
  vi: "Đánh {card} thì ù {u:.0%}, móm {mom:.0%}; đánh {other} thì ù {other_u:.0%}, móm {other_mom:.0%}."
eat_gains: {en: "{card} makes a phỏm with {ca}, and eating it wins {chips} {chips:chip|chips} at once.", vi: "{card} ghép với {ca} thành phỏm, ăn là được ngay {chips} chip."}
eat_lengthens:
  en: "{card} only lengthens a phỏm, but it wins {chips} {chips:chip|chips} and lets you throw one more rác."
  vi: "{card} chỉ nối dài phỏm sẵn có, nhưng được ngay {chips} chip và đẩy thêm được một cây rác."
worth_breaking: {en: "The price is that {cards:and} {cards:becomes|become} rác.", vi: "Đổi lại, {cards:and} thành rác."}
false_eat:
  en: "The eaten {cards:and} {cards:has|have} no phỏm. If that is still so on your laying turn, it is ăn láo and you pay đền."
  vi: "Cây ăn {cards:and} chưa có phỏm. Đến lượt hạ vẫn thế thì là ăn láo, phải đền."
mom_risk: {en: "Without it you are móm {chance:.0%} of the time.", vi: "Phá đi thì khả năng móm là {chance:.0%}."}
den_looms: {en: "The cửa dưới has eaten two cards: feed a third, and you pay đền.", vi: "Cửa dưới đã ăn hai cây: cho ăn cây nữa là bạn phải đền."}
first_meld: {en: "It is your first phỏm, so you escape móm.", vi: "Đây là phỏm đầu tiên, có nó là thoát móm."}
sheds: {en: "It also takes {points} {points:point|points} off your rác.", vi: "Lại bớt được {points} điểm rác."}
eat_breaks: {en: "Eating {card} turns {cards:and} into rác.", vi: "Ăn {card} thì {cards:and} lại thành rác."}
eat_adds_little: {en: "{card} makes no new phỏm, and only adds itself to one that you have.", vi: "{card} không cho thêm phỏm mới, chỉ nối vào phỏm đã có."}
eat_binds: {en: "Eating binds {cards:and}.", vi: "Ăn vào là trói {cards:and}."}
eat_gives_tai: {en: "An eat now gives somebody a tái.", vi: "Ăn lúc này là cho nhà khác được tái."}
draw_keeps: {en: "A draw keeps you waiting for {cards:or}.", vi: "Bốc thì vẫn còn cửa chờ {cards:or}."}
draw_instead: {en: "A draw brings a new card instead.", vi: "Bốc thì được thêm một cây mới."}
u: {en: "At most one card stays outside phỏm, so this is ù, worth {chips} chips.", vi: "Bài chỉ thừa nhiều nhất một cây: ù luôn, được {chips} chip."}
wait_for_tron:
  en: "You may go ù now, but the ù keeps for a turn unless somebody beats you to it, and {cards:or} would make it ù tròn."
  vi: "Ù ngay cũng được, nhưng nếu không ai ù trước thì lượt sau vẫn ù, mà về {cards:or} là ù tròn."
needless_mom: {en: "That is móm, and {melds:and} could be laid.", vi: "Thế là móm, trong khi hạ được {melds:and}."}
missed_send: {en: "{cards:and} could be sent.", vi: "{cards:and} gửi được."}
better_lay: {en: "It is better to lay {melds:and}.", vi: "Hạ {melds:and} thì lợi hơn."}
throw_high: {en: "{other} goes, and the higher {card} stays to be counted.", vi: "Đánh {other} thì {card} to hơn vẫn nằm lại trên tay."}
points_left: {en: "That leaves {points} {points:point|points}, against {best}.", vi: "Đi như thế còn {points} điểm, trong khi có thể chỉ còn {best}."}
opens_sends: {en: "Laid that way, your phỏm let others send {cards:or}.", vi: "Hạ kiểu ấy là mở chỗ cho nhà khác gửi {cards:or}."}
leaves: {en: "That leaves {points} {points:point|points}.", vi: "Còn lại {points} điểm."}
mom_anyway: {en: "With no phỏm laid, your points do not count.", vi: "Không hạ được phỏm thì điểm không còn quan trọng."}
lead: {en: "That beats “{rival}” by about {chips:.1f} chips.", vi: "Lợi hơn “{rival}” khoảng {chips:.1f} chip."}
as_good: {en: "“{rival}” is as good.", vi: "Chọn “{rival}” cũng được."}
think:
  take: {en: "Do two of your cards make a phỏm with {card}? If not, you must draw.", vi: "Trên tay có cạ nào ghép với {card} thành phỏm không? Không có thì phải bốc."}
  u: {en: "Count the cards that are outside your phỏm. How many may an ù leave?", vi: "Đếm xem còn mấy cây ngoài phỏm. Ù thì được thừa mấy cây?"}
  lay: {en: "Lay your phỏm, look for cards to send, and then discard what costs most to keep.", vi: "Hạ phỏm, tìm cây gửi, rồi đánh cây rác vừa to vừa khó bị ăn."}
  nothing_to_lay: {en: "Is there anything to lay or send? If not, all that matters is the discard.", vi: "Có gì để hạ hay gửi không? Nếu không thì chỉ còn lo cây đánh ra."}
  chot: {en: "This discard is a chốt, and costs most if it is eaten. Which card is hardest to eat?", vi: "Cây này là chốt, bị ăn là mất nhiều nhất. Cây nào khó bị ăn nhất?"}
  discard: {en: "Keep your phỏm, and the cạ that can still be completed. Which card does least for you?", vi: "Giữ phỏm và những cạ còn sống. Cây nào thừa nhất?"}
facts:
  melds: {en: "Phỏm to lay: {melds}.", vi: "Phỏm hạ được: {melds}."}
  outs: {en: "Your cạ wait for {cards}.", vi: "Các cạ của bạn đang chờ {cards}."}
  no_outs: {en: "You have no live cạ.", vi: "Bạn không có cạ nào còn sống."}
  dead: {en: "Dead: {cas}.", vi: "Cạ chết: {cas}."}
  left: {en: "Left over: {cards}.", vi: "Còn thừa: {cards}."}
  no_melds: {en: "You have no phỏm to lay.", vi: "Bạn không có phỏm để hạ."}
  threats: {en: "Hardest to eat: {counts}.", vi: "Khó bị ăn nhất: {counts}."}
  threat: {en: "{card} ({count} live cạ)", vi: "{card} (còn {count} cạ)"}
grade:
  best: {en: best, vi: hay nhất}
  equal: {en: as good as the best, vi: ngang nước hay nhất}
  inaccuracy: {en: inaccuracy, vi: hơi kém}
  mistake: {en: mistake, vi: đánh hớ}
  blunder: {en: blunder, vi: lỗi nặng}
habit:
  phom: {en: breaking a phỏm, vi: phá phỏm}
  an: {en: ăn láo, vi: ăn láo}
  danh: {en: keeping the wrong rác, vi: giữ nhầm rác}
  ca_chet: {en: keeping a dead cạ, vi: ôm cạ chết}
  mom: {en: risking móm, vi: không lo chạy móm}
  doc_bai: {en: feeding the cửa dưới, vi: đánh cho cửa dưới ăn}
  chot_an_toan: {en: an unsafe chốt, vi: đánh chốt hớ}
  an_hay_boc: {en: eating or drawing wrongly, vi: chọn sai giữa ăn và bốc}
  gui: {en: missing a send, vi: sót cây gửi}
  ha: {en: laying badly, vi: hạ chưa khéo}
  u: {en: mistiming an ù, vi: ù không đúng lúc}
