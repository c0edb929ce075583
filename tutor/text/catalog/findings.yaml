# The coach's reasons. {ahead} is the move that does better in a part, and {behind} the other one.
the_rest: {en: "Another {chips:.1f} goes in: {parts}.", vi: "Còn thiệt {chips:.1f} nữa ở: {parts}."}
headed: {en: "{heading} ({chips:.1f} chips): {text}", vi: "{heading} ({chips:.1f} chip): {text}"}
move:
  discard: {en: "throwing {card}", vi: "đánh {card}"}
  eat: {en: eating, vi: ăn}
  draw: {en: drawing, vi: bốc}
  u: {en: going ù, vi: ù ngay}
  this_way: {en: "“{moves}”", vi: "“{moves}”"}
  another: {en: another move, vi: đi nước khác}
heading:
  eating: {en: Chips for eating, vi: Chip ăn cây}
  bait: {en: Câu bài, vi: Câu bài}
  eaten_now: {en: Being eaten, vi: Bị ăn}
  chot: {en: The chốt, vi: Bị ăn chốt}
  eaten_later: {en: Being eaten later, vi: Bị ăn về sau}
  keep_chot: {en: Giữ cây chốt, vi: Giữ cây chốt}
  u: {en: Chờ ù, vi: Chờ ù}
  u_gui: {en: Ù gửi, vi: Ù gửi}
  u_far: {en: Chances of ù, vi: Cửa ù}
  later_chot: {en: A later chốt, vi: Chốt về sau}
  u_now: {en: Ù now, vi: Ù ngay}
  u_later: {en: Chờ ù tròn, vi: Chờ ù tròn}
  others_u: {en: Others' ù, vi: Nhà khác ù}
  mom: {en: Tránh móm, vi: Tránh móm}
  places: {en: Your place, vi: Thứ hạng}
  points: {en: Points, vi: Điểm}
  more_melds: {en: Making phỏm, vi: Vào phỏm}
  breaks_meld: {en: Your phỏm, vi: Giữ phỏm}
  sends: {en: Gửi, vi: Gửi}
  den_chot: {en: Đền chốt, vi: Đền chốt}
  false_eat: {en: Ăn láo, vi: Ăn láo}
  price: {en: Against that, vi: Đổi lại}
nudge:
  eating: {en: "Which cạ is the cửa trên most likely to feed? Keep that one.", vi: "Cạ nào dễ được cửa trên đánh cho nhất? Hãy giữ cạ ấy."}
  bait: {en: "Could a discard make the cửa trên think that a card you need is safe?", vi: "Có cây nào đánh ra để câu được cây mình đang chờ không?"}
  eaten_now: {en: "Which of your rác is the cửa dưới least able to eat?", vi: "Trong các cây rác, cây nào cửa dưới khó ăn nhất?"}
  chot: {en: "This discard is a chốt. Which card is the cửa dưới least able to eat?", vi: "Cây này là chốt. Cây nào cửa dưới khó ăn nhất?"}
  eaten_later: {en: "Which risky card will only get harder to throw?", vi: "Cây nào càng để lâu càng khó đánh?"}
  keep_chot: {en: "Think ahead to your chốt. Which card will you want to have for it, and which not?", vi: "Tính trước vòng chốt: nên để dành cây nào, và cây nào phải tống đi sớm?"}
  u: {en: "Which discard leaves you the most ways to ù?", vi: "Đánh cây nào thì còn nhiều cửa ù nhất?"}
  u_gui: {en: "Which of your rác could be sent, and would that finish your hand?", vi: "Cây rác nào có thể gửi được, và gửi xong có ù không?"}
  u_far: {en: "Which discard leaves your hand the best way towards ù?", vi: "Đánh cây nào thì bài còn sáng cửa ù nhất?"}
  later_chot: {en: "Which card would you hate to throw as a chốt? It is cheaper now.", vi: "Cây nào để đến vòng chốt mới đánh thì nguy? Đánh bây giờ rẻ hơn."}
  u_now: {en: "Count the cards outside your phỏm.", vi: "Đếm xem còn mấy cây ngoài phỏm."}
  u_later: {en: "Could this ù grow into ù tròn?", vi: "Bài này có chờ được ù tròn không?"}
  others_u: {en: "Somebody may be close to ù. Which discard helps them least?", vi: "Có nhà sắp ù. Đánh cây nào thì ít giúp họ nhất?"}
  mom: {en: "You need a phỏm. Which discard keeps the best chance of one?", vi: "Phải có phỏm đã. Đánh cây nào thì còn nhiều cửa vào phỏm nhất?"}
  places: {en: "An eaten card gives the cửa dưới a phỏm. Which discard keeps you ahead at the count?", vi: "Cho ăn là cho cửa dưới thêm phỏm. Đánh cây nào thì giữ được hạng?"}
  points: {en: "Which card would cost you most at the count?", vi: "Ôm cây nào thì lúc đếm điểm thiệt nhất?"}
  more_melds: {en: "Which cards could still become a phỏm? Throw from the rest.", vi: "Những cây nào còn vào phỏm được? Hãy đánh trong số còn lại."}
  breaks_meld: {en: "Keep your phỏm whole.", vi: "Đừng phá phỏm."}
  sends: {en: "What can you send, and what could others send to you?", vi: "Bạn gửi được cây nào, và nhà khác gửi được gì vào phỏm của bạn?"}
  den_chot: {en: "At this table the last to eat a chốt pays for an ù. Who would that be?", vi: "Bàn này có ù thì nhà ăn chốt sau cùng phải đền. Nhà ấy sẽ là ai?"}
  false_eat: {en: "Every eaten card needs a phỏm.", vi: "Cây ăn nào cũng phải có phỏm."}
bare:
  eating: {en: "{Ahead} wins more by eating than {behind}.", vi: "{Ahead} thì ăn được nhiều chip hơn {behind}."}
  eaten_now: {en: "{Behind} loses more to the cửa dưới than {ahead}.", vi: "{Behind} thì mất cho cửa dưới nhiều hơn {ahead}."}
  eaten_later: {en: "After {behind} your later discards cost more than after {ahead}.", vi: "{Behind} thì các cây đánh sau bị ăn đau hơn là {ahead}."}
  u: {en: "{Ahead} wins more by ù than {behind}.", vi: "{Ahead} thì ù được nhiều chip hơn {behind}."}
  others_u: {en: "After {behind} you pay more for others' ù than after {ahead}.", vi: "{Behind} thì phải trả cho nhà khác ù nhiều hơn là {ahead}."}
  mom: {en: "{Behind} ends in móm a little more often than {ahead}.", vi: "{Behind} thì dễ móm hơn {ahead} một chút."}
  places: {en: "{Ahead} does better at the count than {behind}.", vi: "{Ahead} thì lúc đếm điểm lợi hơn {behind}."}
measure:
  eating:
    both: {en: "You get to eat {good:.0%} of the time after {ahead}, and {bad:.0%} after {behind}.", vi: "{Ahead} thì khả năng bạn ăn được là {good:.0%}, {behind} thì {bad:.0%}."}
    alone: {en: "You get to eat {bad:.0%} of the time, where {good:.0%} can be had.", vi: "Khả năng ăn được chỉ {bad:.0%}, trong khi có thể lên {good:.0%}."}
  eaten_now:
    both: {en: "{Behind} feeds the cửa dưới {bad:.0%} of the time; {ahead}, {good:.0%}.", vi: "{Behind} thì khả năng bị ăn là {bad:.0%}, {ahead} thì {good:.0%}."}
    alone: {en: "It is eaten {bad:.0%} of the time, where {good:.0%} can be had.", vi: "Khả năng bị ăn là {bad:.0%}, trong khi có thể chỉ {good:.0%}."}
  eaten_later:
    both: {en: "A later discard is eaten {bad:.0%} of the time after {behind}, and {good:.0%} after {ahead}.", vi: "{Behind} thì khả năng bị ăn ở các lượt sau là {bad:.0%}, {ahead} thì {good:.0%}."}
    alone: {en: "A later discard is eaten {bad:.0%} of the time, where {good:.0%} can be had.", vi: "Khả năng bị ăn ở các lượt sau là {bad:.0%}, trong khi có thể chỉ {good:.0%}."}
  u:
    both: {en: "You go ù {good:.0%} of the time after {ahead}, and {bad:.0%} after {behind}.", vi: "{Ahead} thì khả năng ù là {good:.0%}, {behind} thì {bad:.0%}."}
    alone: {en: "You go ù {bad:.0%} of the time, where {good:.0%} can be had.", vi: "Khả năng ù chỉ {bad:.0%}, trong khi có thể lên {good:.0%}."}
  others_u:
    both: {en: "Somebody else goes ù {bad:.0%} of the time after {behind}, and {good:.0%} after {ahead}.", vi: "{Behind} thì khả năng nhà khác ù là {bad:.0%}, {ahead} thì {good:.0%}."}
    alone: {en: "Somebody else goes ù {bad:.0%} of the time, where {good:.0%} can be had.", vi: "Khả năng nhà khác ù là {bad:.0%}, trong khi có thể chỉ {good:.0%}."}
  mom:
    both: {en: "You end up móm {bad:.0%} of the time after {behind}, and {good:.0%} after {ahead}.", vi: "{Behind} thì khả năng móm là {bad:.0%}, {ahead} thì {good:.0%}."}
    alone: {en: "You end up móm {bad:.0%} of the time, where {good:.0%} can be had.", vi: "Khả năng móm là {bad:.0%}, trong khi có thể chỉ {good:.0%}."}
  first:
    both: {en: "You win on points {good:.0%} of the time after {ahead}, and {bad:.0%} after {behind}.", vi: "{Ahead} thì khả năng về nhất là {good:.0%}, {behind} thì {bad:.0%}."}
    alone: {en: "You win on points {bad:.0%} of the time, where {good:.0%} can be had.", vi: "Khả năng về nhất chỉ {bad:.0%}, trong khi có thể lên {good:.0%}."}
  points:
    both: {en: "You end on about {good:.0f} points after {ahead}, and {bad:.0f} after {behind}.", vi: "{Ahead} thì cuối ván còn chừng {good:.0f} điểm, {behind} thì {bad:.0f}."}
    alone: {en: "You end on about {bad:.0f} points, where {good:.0f} can be had.", vi: "Cuối ván còn chừng {bad:.0f} điểm, trong khi có thể chỉ {good:.0f}."}
  points_unless_mom:
    both: {en: "In hands without móm, you end on about {good:.0f} points after {ahead}, and {bad:.0f} after {behind}.", vi: "Tính những ván không móm, {ahead} thì cuối ván còn chừng {good:.0f} điểm, {behind} thì {bad:.0f}."}
    alone: {en: "In hands without móm, you end on about {bad:.0f} points, where {good:.0f} can be had.", vi: "Tính những ván không móm, cuối ván còn chừng {bad:.0f} điểm, trong khi có thể chỉ {good:.0f}."}
fact:
  # What a card does for the hand
  in_meld: {en: "{card} is part of the phỏm {meld}.", vi: "{card} đang nằm trong phỏm {meld}."}
  waits: {en: "{card} is in {cas:and}, and waits for {cards:or}.", vi: "{card} nằm trong cạ {cas:and}, đang chờ {cards:or}."}
  lonely: {en: "{card} is in no cạ.", vi: "{card} là cây lẻ, không vào cạ nào."}
  lonely_in_rac: {en: "{card} is in no cạ with your other rác.", vi: "{card} không vào cạ với cây rác nào."}
  dead: {en: "{ca} is a dead cạ: no card that completes it can still come.", vi: "{ca} là cạ chết: không còn cây nào về được."}
  spare: {en: "{card} is spare: throwing it costs you no wait.", vi: "{card} là cây thừa: bỏ đi không mất cửa chờ nào."}
  # Who can eat it
  last_discard: {en: "The last discard cannot be eaten.", vi: "Cây đánh cuối ván thì không ai được ăn."}
  safe: {en: "Nobody can eat {card}: every cạ for it needs a card that you can see.", vi: "{card} thì không ai ăn được: cạ nào ăn được nó cũng có cây đã ra hoặc đang ở tay bạn."}
  safest: {en: "None of your rác is safer than {card}: just {count} possible cạ can eat it.", vi: "{card} thuộc loại an toàn nhất trong các cây rác: chỉ còn {count} cạ ăn được."}
  safest_high: {en: "{card} is the safest of your high cards.", vi: "Trong các cây to thì {card} an toàn nhất."}
  threats: {en: "{count} possible cạ can eat {card}{listed::|, most likely} {cas:or}.", vi: "Còn {count} cạ ăn được {card}{listed::|, nhiều khả năng là} {cas:or}."}
  free_threats:
    en: "As {tied:and} must be with the eaten {eaten:and}, {count} cạ can eat {card}{listed::|, most likely} {cas:or}."
    vi: "{tied:and} chắc chắn đi với cây ăn {eaten:and}, nên còn {count} cạ ăn được {card}{listed::|, nhiều khả năng là} {cas:or}."
  safe_by_ties: {en: "So nobody can eat {card}.", vi: "Vậy nên không ai ăn được {card}."}
  threats_but: {en: "Though {count} cạ can eat {card}, it is safer.", vi: "Tuy còn {count} cạ ăn được {card}, cây này vẫn an toàn hơn."}
  one_threat: {en: "Only {cas:or} can eat {card}.", vi: "{card} thì chỉ có cạ {cas:or} ăn được."}
  no_single_tell:
    en: "For {card} there {count:is|are} {count}. The gap comes from all the play so far, taken together."
    vi: "{card} thì còn {count} cạ ăn được. Phải xét chung cách đánh của cả bàn mới thấy chênh."
  fewer_threats: {en: "Only {count} cạ can eat {card}.", vi: "Chỉ còn {count} cạ ăn được {card}."}
  held_back: {en: "So {card} is worth keeping out of its phỏm, as the discard.", vi: "Vì thế nên để {card} lại làm cây đánh."}
  risk: {en: "{card} is eaten about {chance:.0%} of the time.", vi: "Khả năng {card} bị ăn là chừng {chance:.0%}."}
  third_eat: {en: "A third eat is ù for the cửa dưới, and you pay đền.", vi: "Cho ăn cây thứ ba là cửa dưới ù, bạn phải đền."}
  passed: {en: "The cửa dưới passed your {clue}, so did not hold {cas:or} then.", vi: "Cửa dưới đã không ăn {clue} của bạn, tức là lúc ấy không có {cas:or}."}
  threw_rank: {en: "The cửa dưới threw {clue}, so is unlikely to hold a pair for {card}.", vi: "Cửa dưới đã đánh {clue} nên khó mà còn đôi để ăn {card}."}
  threw_beside: {en: "The cửa dưới threw {clue}, so probably does not hold {cas:or}.", vi: "Cửa dưới đã đánh {clue} nên chắc không cầm {cas:or}."}
  threw_neighbour:
    en: "The cửa dưới threw {clue}, which makes a cạ with {cards:or}, so is somewhat less likely to hold {cards:it|those}."
    vi: "Cửa dưới đã đánh {clue}, mà cây này vào cạ với {cards:or}, nên khả năng họ cầm {cards:cây ấy|mấy cây ấy} có giảm."
  threw_bait: {en: "The cửa dưới's {clue} may be bait for it: it makes {card} look safe.", vi: "Cây {clue} cửa dưới đánh có thể là để câu {card}."}
  threw_spare: {en: "The cửa dưới's {clue} may have been the spare card beside {ca}.", vi: "Cây {clue} cửa dưới đánh có thể là cây thừa bên cạnh {ca}."}
  threw_low: {en: "The cửa dưới threw {clue}, so any higher cards that they kept are probably in cạ.", vi: "Cửa dưới đã đánh {clue}, nên những cây to hơn họ còn giữ chắc đều nằm trong cạ."}
  threw_low_unlike:
    en: "The cửa dưới threw {clue}, so the high cards that they kept are probably in cạ. A low card is kept just for being cheap."
    vi: "Cửa dưới đã đánh {clue}, nên những cây to họ còn giữ chắc đều nằm trong cạ. Cây nhỏ thì dù lẻ người ta vẫn giữ."
  tied:
    en: "Whoever ate {eaten} may need {card} for that phỏm, and holds it {chance:.0%} of the time."
    vi: "Người ăn {eaten} có thể cần {card} cho phỏm ấy: {chance:.0%} là họ đang cầm nó."
  surely_tied: {en: "Whoever ate {eaten:and} must hold {cards:and}.", vi: "Người ăn {eaten:and} chắc chắn đang cầm {cards:and}."}
  feeds_u: {en: "An eat brings the cửa dưới a phỏm closer to ù.", vi: "Cho ăn là cửa dưới thêm một phỏm, gần ù hơn."}
  feeds_den: {en: "A third eat is ù for the cửa dưới, and you pay đền.", vi: "Cho ăn cây thứ ba là cửa dưới ù, bạn phải đền."}
  chot_feeds_den:
    en: "If the cửa dưới eats this chốt and goes ù with it, at this table you pay for everybody."
    vi: "Cửa dưới ăn cây chốt này mà ù luôn thì ở bàn này bạn phải đền cả làng."
  eat_bears_den:
    en: "Eating makes you the last to eat a chốt. Until somebody eats another, you pay for everybody if anyone else goes ù."
    vi: "Ăn là bạn thành nhà ăn chốt sau cùng. Chừng nào chưa ai ăn chốt nữa, hễ nhà khác ù là bạn đền cả làng."
  passes_den_on:
    en: "You ate the last chốt, so you would pay for another's ù. {Ahead} feeds the cửa dưới more often, which takes that off you."
    vi: "Bạn đang là nhà ăn chốt sau cùng, có ai ù là phải đền. {Ahead} thì cửa dưới dễ ăn hơn, mà họ ăn là bạn thoát đền."
  eater_bears_den:
    en: "{Ahead} feeds the cửa dưới more often, and whoever ate the last chốt pays your share of another's ù."
    vi: "{Ahead} thì cửa dưới dễ ăn hơn, mà nhà ăn chốt sau cùng phải trả thay bạn khi nhà khác ù."
  feeds_a_meld: {en: "An eat gives the cửa dưới a phỏm, so they more often beat you on points.", vi: "Bị ăn thì cửa dưới có thêm phỏm, dễ ít điểm hơn bạn."}
  # Later discards
  spends_chot: {en: "{Behind} uses up a safer card, which would serve as a later chốt.", vi: "{Behind} thì mất cây an toàn hơn, đáng để dành đánh chốt lượt sau."}
  spends_chot_safe: {en: "Nobody can eat {card}, so it would serve as your chốt.", vi: "{card} không ai ăn được: đánh bây giờ là mất cây để đánh chốt."}
  spends_discard: {en: "{Behind} uses up a safer card, which would serve for a later turn.", vi: "{Behind} thì về sau bớt một cây an toàn để đánh."}
  spends_discard_safe: {en: "Nobody can eat {card}, so it would serve for a later turn.", vi: "{card} không ai ăn được: đánh bây giờ thì về sau bớt một cây an toàn."}
  tries_the_ground:
    en: "If {card} is not eaten now, the cửa dưới hardly holds {cas:or}, so {later} is safer to throw later."
    vi: "Đánh {card} để dò: không bị ăn thì cửa dưới khó có {cas:or}, lượt sau đánh {later} an toàn hơn."
  too_heavy: {en: "{card} is too high to keep to the end, and {count} cạ can eat it.", vi: "{card} to quá, không ôm đến cuối được, mà còn {count} cạ ăn được nó."}
  goes_later: {en: "If you keep {card} it often has to go later, and {count} cạ can eat it.", vi: "Ôm {card} thì rồi cũng dễ phải đánh, mà còn {count} cạ ăn được nó."}
  becomes_chot: {en: "Later it may be a chốt, which costs {chips}.", vi: "Để muộn là thành chốt, bị ăn mất {chips} chip."}
  later_chot: {en: "After {behind}, your chốt is more often the riskier {cards:or}.", vi: "{Behind} thì đến vòng chốt dễ phải đánh {cards:or}, dễ bị ăn hơn."}
  later_discard: {en: "After {behind}, you more often have to throw {cards:or} later.", vi: "{Behind} thì về sau dễ phải đánh {cards:or}."}
  more_chots: {en: "An eat moves the laying on, and after {behind} you have more chốt to throw.", vi: "Có cây ăn là lượt hạ chuyển đi, và {behind} thì bạn phải đánh chốt nhiều lần hơn."}
  last_discard_instead: {en: "After {ahead}, your discard is the last, and nobody may eat it.", vi: "{Ahead} thì cây bạn đánh là cây cuối ván, không ai được ăn."}
  makes_it_chot: {en: "After {behind}, this turn's discard is a chốt; after {ahead} it is not.", vi: "{Behind} thì lượt này phải đánh chốt, {ahead} thì chưa."}
  must_throw: {en: "After {behind}, you more often have to throw {cards:or} now.", vi: "{Behind} thì lượt này dễ phải đánh {cards:or}."}
  # Cards that come in
  gives_up: {en: "{Behind} breaks {cas:and}, so you no longer wait for {cards:or}.", vi: "{Behind} là xé cạ {cas:and}, mất cửa chờ {cards:or}."}
  gives_up_and_regrouping:
    en: "{Behind} breaks {cas:and}, so you no longer wait for {cards:or}, nor for {further:or} to regroup your phỏm."
    vi: "{Behind} là xé cạ {cas:and}, mất cửa chờ {cards:or}, mất cả cửa {further:or} để xoay phỏm."
  gives_up_without_ca: {en: "{Behind} gives up the wait for {cards:or} to regroup your phỏm.", vi: "{Behind} là mất cửa chờ {cards:or} để xoay phỏm."}
  gives_up_regrouping:
    en: "{Behind} gives up eating {cards:or} with {cas:or}, which would mean regrouping your phỏm."
    vi: "{Behind} thì không còn ăn được {cards:or} bằng {cas:or} (ăn thế phải xếp lại phỏm)."
  worth_a_ca:
    en: "Here that is worth breaking {cas:and}, which costs you only {cards:and}."
    vi: "Ở đây đáng xé cạ {cas:and}, vì chỉ mất cửa {cards:and}."
  gives_up_fewer: {en: "{Ahead} gives up only {cards:and}.", vi: "{Ahead} thì chỉ mất cửa {cards:and}."}
  gives_up_too: {en: "{Ahead} gives up the wait for {cards:and} instead.", vi: "{Ahead} thì mất cửa {cards:and}."}
  waits_for_u: {en: "{Behind} gives up an ù with {cards:or}.", vi: "{Behind} là mất cửa chờ {cards:or} để ù."}
  offered: {en: "The cửa trên throws you {cards:it|one of those} {chance:.0%} of the time.", vi: "Khả năng cửa trên đánh ra {cards:cây ấy|một trong các cây ấy} là {chance:.0%}."}
  offered_more: {en: "The cửa trên throws {cards:or} more often: {chance:.0%} against {other:.0%}.", vi: "Cửa trên dễ đánh {cards:or} hơn: {chance:.0%} so với {other:.0%}."}
  looks_safe: {en: "With {seen:and} face up, {card} looks safe to throw.", vi: "Đã ra {seen:and} nên {card} trông có vẻ an toàn."}
  high_goes_first: {en: "Players shed a high card like {card} before a lower one like {other}.", vi: "Cây to như {card} thường bị đánh ra trước cây nhỏ như {other}."}
  sheds_more: {en: "The higher cạ takes more points off when it comes in.", vi: "Cạ to mà vào phỏm thì bớt được nhiều điểm hơn."}
  bait: {en: "Once {lure} is face up, {card} looks safer to the cửa trên, who throws it {chance:.0%} of the time and not {other:.0%}. Your {ca} eats it.", vi: "Thấy {lure} ra, cửa trên tưởng {card} an toàn, nên khả năng đánh nó tăng từ {other:.0%} lên {chance:.0%}. Cạ {ca} của bạn ăn được."}
  broken_later: {en: "After {behind} you more often have to break {ca} before {card} comes.", vi: "{Behind} thì về sau dễ phải phá cạ {ca} trước khi {card} về."}
  extra_turn:
    en: "If your discard is eaten, the hand has one more turn, and as things stand that turn is yours."
    vi: "Cây đánh ra mà bị ăn thì ván dài thêm một lượt, và cứ thế này thì lượt ấy là của bạn."
  extra_turn_later:
    en: "Each eat adds a turn to the hand. If your discard is eaten, and then {eats} more, you get another turn."
    vi: "Mỗi lần có nhà ăn là ván dài thêm một lượt. Cây của bạn bị ăn, rồi thêm {eats} cây nữa bị ăn, thì bạn được thêm lượt."
  only_by_tai: {en: "That counts only if you get a tái.", vi: "Phải được tái thì mới có cơ hội ấy."}
  lost_turn: {en: "After {behind} the eats fall so that you get fewer turns.", vi: "{Behind} thì các cây ăn làm lệch vòng, bạn được ít lượt hơn."}
  shifts_turns: {en: "An eat moves the laying on, which changes who gets the last turns.", vi: "Có cây ăn là lượt hạ chuyển đi, các lượt cuối rơi vào nhà khác."}
  longer_meld: {en: "If {cards:or} comes, {card} goes into phỏm with it, which leaves less rác.", vi: "Về {cards:or} thì {card} cũng vào phỏm theo, bài bớt rác hơn."}
  latent_ca: {en: "{ca} can take {cards:or}, once its phỏm has a card to spare.", vi: "{ca} chờ được {cards:or}, khi phỏm của bạn dư ra một cây."}
  prospects: {en: "{card} can still make a cạ with {cards:or}.", vi: "{card} còn vào cạ được với {cards:or}."}
  fewer_prospects: {en: "{card} has only {count} such {count:card|cards} left.", vi: "{card} thì chỉ còn {count} cây như thế."}
  high_prospects: {en: "A cạ as high as {card} is fed more often, as players shed high cards.", vi: "Cạ to như {card} dễ được ăn hơn, vì ai cũng lo đánh cây to trước."}
  own_u_first: {en: "An ù of your own gets in before theirs.", vi: "Mình ù trước thì nhà khác hết cửa."}
  # Points and laying
  heavier: {en: "{card} counts {points} {points:point|points} more than {other} if it stays in your hand.", vi: "Ôm {card} thì nặng thêm {points} điểm so với ôm {other}."}
  stuck_with: {en: "After {behind} you are more often left holding {cards:and}.", vi: "{Behind} thì cuối ván dễ phải ôm {cards:and}."}
  can_be_sent: {en: "If you keep {card}, you send it {chance:.0%} of the time, and then it counts nothing.", vi: "Giữ {card} thì có {chance:.0%} khả năng gửi được, không bị tính điểm."}
  fits_laid: {en: "{card} fits {meld} on the table.", vi: "{card} gửi được vào {meld} trên bàn."}
  fits_eaten:
    en: "Whoever ate {eaten} {sure:must hold|may hold} {meld}, so you can send {card} if they lay before you."
    vi: "Người ăn {eaten} {sure:chắc chắn có|có thể có} phỏm {meld}, nếu họ hạ trước thì bạn gửi được {card}."
  fits_unseen: {en: "Somebody may lay {melds:or} before you, and then you can send {card}.", vi: "Có thể có nhà hạ {melds:or} trước bạn, khi ấy gửi được {card}."}
  sent_for_u: {en: "If you keep {card}, you go ù by sending it {chance:.0%} of the time.", vi: "Giữ {card} thì có {chance:.0%} khả năng ù nhờ gửi nó."}
  less_sendable: {en: "For {card} that is only {chance:.0%}.", vi: "{card} thì chỉ có {chance:.0%}."}
  leaves_cards: {en: "{Behind} leaves {cards}: {points} {points:point|points}.", vi: "{Behind} thì còn {cards}: {points} điểm."}
  leaves_only: {en: "{Ahead} leaves {points}.", vi: "{Ahead} thì chỉ còn {points}."}
  leaves: {en: "That leaves {points} {points:point|points}.", vi: "Còn lại {points} điểm."}
  missed_send: {en: "{cards:and} can be sent.", vi: "{cards:and} gửi được."}
  better_lay: {en: "It is better to lay {melds:and}.", vi: "Hạ {melds:and} thì lợi hơn."}
  opens_sends: {en: "Laying {melds:and} lets others send {cards:or}.", vi: "Hạ {melds:and} là mở chỗ cho nhà khác gửi {cards:or}."}
  sends_make_u: {en: "A send can finish their ù.", vi: "Gửi được là họ có thể ù."}
  lays_nothing: {en: "With no phỏm laid you are móm.", vi: "Không hạ phỏm nào là móm."}
  could_lay: {en: "{melds:and} can be laid.", vi: "Bài hạ được {melds:and}."}
  mom_anyway: {en: "With no phỏm laid, your points do not count.", vi: "Không hạ được phỏm thì điểm không còn quan trọng."}
  # Eating and drawing
  cannot_eat: {en: "{why}", vi: "{why}"}
  eat_makes: {en: "{card} makes a phỏm with {ca}.", vi: "{card} ghép với {ca} thành phỏm."}
  eat_regroups:
    en: "{card} makes a phỏm with {ca}, though that breaks {meld} and turns {cards:and} into rác."
    vi: "{card} ghép với {ca} thành phỏm, tuy phải xé {meld}, để {cards:and} thành rác."
  eat_lengthens: {en: "{card} lengthens a phỏm.", vi: "{card} ghép thêm vào phỏm sẵn có."}
  eat_wins: {en: "Eating {card} wins {chips} {chips:chip|chips} at once.", vi: "Ăn {card} là được ngay {chips} chip."}
  eat_wins_chot: {en: "{card} is a chốt: eating it wins {chips} {chips:chip|chips} at once.", vi: "{card} là cây chốt, ăn là được ngay {chips} chip."}
  eat_net: {en: "After a draw, later eats would win back only part of that.", vi: "Bốc thì các lần ăn sau chỉ gỡ lại được một phần."}
  then_waits: {en: "You can then wait for ù on {cards:or}.", vi: "Ăn xong là chờ {cards:or} để ù."}
  then_waits_tron: {en: "After that, {cards:or} is ù tròn.", vi: "Ăn xong mà về {cards:or} là ù tròn."}
  rac_left: {en: "After eating and discarding you have {count} rác.", vi: "Ăn rồi đánh xong còn {count} cây rác."}
  eat_makes_u: {en: "With it you are ù.", vi: "Ăn vào là ù."}
  first_meld: {en: "It is your first phỏm, so you escape móm.", vi: "Đây là phỏm đầu tiên, có nó là thoát móm."}
  sheds: {en: "Eating takes {points} {points:point|points} off your rác.", vi: "Bài bớt được {points} điểm rác."}
  eat_breaks: {en: "Eating {card} breaks {meld}, and turns {cards:and} into rác.", vi: "Ăn {card} là phá phỏm {meld}, {cards:and} lại thành rác."}
  eat_adds_little: {en: "Eating {card} makes no new phỏm, and uses up a draw.", vi: "Ăn {card} không thêm được phỏm mới mà mất một lượt bốc."}
  eat_binds: {en: "Eating binds {cards:and}.", vi: "Ăn vào là trói {cards:and}."}
  eat_gives_tai: {en: "An eat now gives one more turn, a tái, to a player who has already laid.", vi: "Ăn lúc này là cho một nhà đã hạ được tái."}
  eat_adds_a_turn: {en: "An eat adds a turn to the hand, in which somebody else may go ù.", vi: "Ăn thì ván dài thêm một lượt, nhà khác thêm cơ hội ù."}
  draw_may_bring: {en: "After a draw you can still use {cards:or}.", vi: "Bốc thì còn cửa chờ {cards:or}."}
  false_eat:
    en: "The eaten {cards:and} {cards:has|have} no phỏm. If that is still so on your laying turn, it is ăn láo and you pay đền."
    vi: "Cây ăn {cards:and} chưa có phỏm. Đến lượt hạ vẫn thế thì là ăn láo, phải đền."
  # Ù
  u: {en: "At most one card stays outside phỏm, so this is ù, worth {chips} chips.", vi: "Bài chỉ thừa nhiều nhất một cây: ù luôn, được {chips} chip."}
  wait_for_tron:
    en: "You can still go ù next turn, unless somebody beats you to it, and {cards:or} would make it ù tròn."
    vi: "Nếu không ai ù trước thì lượt sau vẫn ù được, mà về {cards:or} là ù tròn."
  play_goes_on: {en: "If you play on, your discard can be eaten and somebody else may go ù first.", vi: "Đánh tiếp thì có thể bị ăn, mà nhà khác cũng có thể ù trước."}
  u_ends_it: {en: "An ù ends the hand, and with it the chance of winning more.", vi: "Ù là hết ván, không còn cơ hội được thêm."}
