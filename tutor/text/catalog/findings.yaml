# The coach's reasons. A fact is one short sentence that points at cards, with no figure that a player could not count.
head:
  instead: {en: "Throw {card}, not {other}.", vi: "Đánh {card}, đừng đánh {other}."}
  discard: {en: "Throw {card}.", vi: "Đánh {card}."}
  eat: {en: "Eat.", vi: "Ăn."}
  draw: {en: "Draw.", vi: "Bốc."}
  u: {en: "Go ù.", vi: "Ù luôn."}
named: {en: "{name}:", vi: "{name}:"}
exception: {en: "An exception to “{name}”:", vi: "Nước này là ngoại lệ của “{name}”."}
miscount:
  eaten: {en: "An exception to counting cạ:", vi: "Ván này chỉ đếm cạ thì chưa đủ."}
  outs: {en: "An exception to counting outs:", vi: "Ván này chỉ đếm cửa thì chưa đủ."}
seat:
  below: {en: The cửa dưới, vi: Cửa dưới}
  above: {en: The cửa trên, vi: Cửa trên}
  across: {en: The player across, vi: Nhà đối diện}
stays: {en: "{card} stays:", vi: "Cũng đừng đánh {card}."}
as_good: {en: "{Move} is as good.", vi: "{Move} cũng được."}
move:
  discard: {en: "throwing {card}", vi: "đánh {card}"}
  eat: {en: eating, vi: ăn}
  draw: {en: drawing, vi: bốc}
  u: {en: going ù, vi: ù ngay}
  this_way: {en: "“{moves}”", vi: "“{moves}”"}
# An oversight, told so that the learner can still find the cards.
retry:
  not_laid: {en: "There is still a phỏm in your hand.", vi: "Trên tay vẫn còn phỏm chưa hạ."}
  not_sent: {en: "You still hold a card that can be sent.", vi: "Trên tay vẫn còn cây gửi được."}
  better_lay: {en: "Another way to lay leaves fewer points.", vi: "Có cách hạ khác còn ít điểm hơn."}
# The first hint, where no principle decides.
nudge:
  outs: {en: "Which cards could still come in, and which of them is likeliest?", vi: "Bài còn chờ những cây nào, và cây nào dễ về nhất?"}
  eaten: {en: "Which card is the cửa dưới least able to eat?", vi: "Cây nào cửa dưới khó ăn nhất?"}
  eaten_later: {en: "Think ahead: what will you throw next turn?", vi: "Tính trước một nước: lượt sau bạn sẽ đánh cây nào?"}
  points: {en: "Which card would cost you most at the count?", vi: "Ôm cây nào thì lúc đếm điểm thiệt nhất?"}
  sends: {en: "Which of your rác might be sent?", vi: "Cây rác nào có cửa gửi?"}
  received: {en: "What could others send to your phỏm?", vi: "Nhà khác gửi được gì vào phỏm của bạn?"}
fact:
  # Phỏm and outs
  in_meld: {en: "{card} belongs in {meld}.", vi: "{card} nằm trong phỏm {meld}."}
  still_melded: {en: "You still have {melds:and}.", vi: "Bài vẫn còn phỏm {melds:and}."}
  no_meld_yet: {en: "With no phỏm yet, you risk móm.", vi: "Bài chưa có phỏm, dễ móm."}
  waits: {en: "{held:and} {held:waits|wait} for {cards:or}.", vi: "{held:and} đang chờ {cards:or}."}
  waits_partly: {en: "Without {card}, you no longer wait for {cards:or}.", vi: "Bỏ {card} là mất cửa {cards:and}."}
  waits_regrouping: {en: "Keep {card}: with {out} you can regroup into {melds:and}.", vi: "Giữ {card}: về {out} là xoay thành {melds:and}."}
  waits_for_u: {en: "{held:and} {held:waits|wait} for ù, on {cards:or}.", vi: "Đang có {held:and}, về {cards:or} là ù."}
  waits_for_u_regrouping: {en: "Keep {card}: {cards:or} is ù ({out} gives {melds:and}).", vi: "Giữ {card}: về {cards:or} là ù (có {out} thì xếp {melds:and})."}
  waits_for_tron: {en: "{held:and} {held:waits|wait} for {cards:or}: ù tròn, with all ten in phỏm.", vi: "Đang có {held:and}, về {cards:or} là ù tròn."}
  waits_for_tron_regrouping: {en: "Keep {card}: {cards:or} is ù tròn ({out} gives {melds:and}).", vi: "Giữ {card}: về {cards:or} là ù tròn (có {out} thì xếp {melds:and})."}
  waits_for_a_tai: {en: "If a discard is eaten you may get a tái, and {held} can then take {cards:or}.", vi: "Có người ăn là bạn dễ được tái, lúc ấy {held} còn chờ {cards:or}."}
  fewer_ways: {en: "With {card} kept instead, only {cards:or} would do.", vi: "Giữ {card} thì chỉ có cửa {cards:or}."}
  costs_no_out: {en: "{card} costs no out.", vi: "Bỏ {card} không mất cửa nào."}
  costs_only: {en: "Throwing {card} loses only the wait for {cards:or}.", vi: "Bỏ {card} chỉ mất cửa {cards:and}."}
  longer_meld: {en: "Keep {card}: {out} would make {melds:and}, with fewer rác left.", vi: "Giữ {card}: về {out} là có {melds:and}, bớt được rác."}
  could_eat: {en: "{held:and} could still eat {cards:or}.", vi: "{held:and} còn ăn được {cards:or}."}
  could_eat_regrouping: {en: "With {card} you could still eat {cards:or}.", vi: "Giữ {card} thì còn ăn được {cards:or}."}
  high_goes_first: {en: "You lose {others:and} instead, but players throw high cards like {card} sooner.", vi: "Mất cửa {others:and}, nhưng cây to như {card} người ta hay xả trước."}
  loses_instead: {en: "You lose {others:and} instead, which is less likely to come.", vi: "Mất cửa {others:and}, nhưng cửa ấy khó về hơn."}
  likelier: {en: "That is the likelier to come.", vi: "Cửa ấy dễ về hơn."}
  looks_safe: {en: "You lose {others:and} instead, but with {seen:and} out, {card} looks safe to throw.", vi: "Mất cửa {others:and}, nhưng {seen:and} đã ra nên người ta dễ đánh {card} hơn."}
  offered_more: {en: "You lose {others:and} instead, but the cửa trên is likelier to throw {card}.", vi: "Mất cửa {others:and}, nhưng cửa trên dễ đánh {card} hơn."}
  bait: {en: "{lure} is a bait. It makes {card}, which you wait for, look safe to the cửa trên.", vi: "Đánh {lure} để câu {card}: cửa trên sẽ tưởng cây ấy lành."}
  extra_turn: {en: "An eat makes the nọc last one turn longer. If {card} is eaten, that turn is yours.", vi: "Mỗi lần ăn là nọc dôi ra một cây. {card} mà bị ăn thì lượt dôi ra ấy về tay bạn."}
  # Who can eat it
  eaters: {en: "{cas:or} could eat {card}.", vi: "Đánh {card} thì sợ cạ {cas:or}."}
  many_eaters: {en: "{count} unseen cạ could eat {card}.", vi: "Có tới {count} cạ ăn được {card}."}
  safe: {en: "Nobody can eat {card}.", vi: "{card} thì không ai ăn được."}
  only_one: {en: "Only {cas:or} could eat {card}.", vi: "{card} chỉ sợ mỗi cạ {cas:or}."}
  only_some: {en: "Only {count} could eat {card}.", vi: "{card} thì chỉ sợ {count} cạ."}
  only_run: {en: "For {card}, fear only {cas:or}.", vi: "{card} chỉ ngại cạ {cas:or}."}
  only_runs: {en: "For {card}, fear only {count} cạ in its suit.", vi: "{card} chỉ ngại {count} cạ dọc."}
  only_pairs: {en: "Only a pair could eat {card}.", vi: "{card} thì phải có đôi mới ăn được."}
  threw_rank: {en: "The cửa dưới threw {clue}, so hardly holds a pair of that rank.", vi: "Cửa dưới đã đánh {clue} nên khó có đôi cùng số."}
  passed_rank: {en: "The cửa dưới passed your {clue}, so hardly holds a pair of that rank.", vi: "Cửa dưới không ăn {clue} nên khó có đôi cùng số."}
  ate_rank: {en: "The cửa dưới ate {clue}, so hardly has a pair of that rank to spare.", vi: "Cửa dưới đã ăn {clue} nên khó còn đôi cùng số rảnh."}
  hunch: {en: "The play so far points to {cas:or}, which would eat {card}. No single card shows it.", vi: "Xem cả lối đánh thì cửa dưới dễ cầm {cas:or}, ăn được {card}. Nước này khó thấy."}
  likeliest: {en: "{cas:or} may well be waiting for {card}.", vi: "Cửa dưới có thể đang cầm {cas:or}, ăn được {card}."}
  needs: {en: "So they probably cannot eat {card} with {cas:or}.", vi: "Vậy khó còn cạ {cas:or} rảnh để ăn {card}."}
  passed: {en: "The cửa dưới passed your {clue}, so did not hold {cas:or} then.", vi: "Cửa dưới không ăn {clue}, tức là lúc ấy không có {cas:or}."}
  threw_beside: {en: "The cửa dưới threw {clue}, so hardly holds {cas:or}.", vi: "Cửa dưới đã đánh {clue} nên khó mà cầm {cas:or}."}
  threw_neighbour: {en: "The cửa dưới threw {clue}, so is less likely to hold {cards:or}.", vi: "Cửa dưới đã đánh {clue} nên ít khi cầm {cards:or}."}
  threw_bait: {en: "The cửa dưới's {clue} may be a bait for it.", vi: "Cửa dưới đánh {clue} có khi là để câu."}
  threw_spare: {en: "The cửa dưới's {clue} may have been the spare card beside {ca}.", vi: "{clue} của cửa dưới có khi là cây thừa cạnh cạ {ca}."}
  threw_low: {en: "The cửa dưới threw {clue}, so their higher cards are probably in cạ.", vi: "Cửa dưới đánh đến {clue} thì cây to còn lại chắc đều có cạ."}
  tied: {en: "{who} ate {eaten}, and may well need {card} for it.", vi: "{who} ăn {eaten} nên có khi {card} đã bị trói."}
  surely_tied: {en: "{cards:and} {cards:is|are} tied to the eaten {eaten:and}.", vi: "{cards:and} đã bị trói với cây ăn {eaten:and}."}
  tied_ca: {en: "Nobody can eat {card}: that takes {cas:or}, and {cards} {cards:is|are} tied to the eaten {eaten:and}.", vi: "{card} thì không ai ăn được: phải có {cas:or}, mà {cards} đã bị trói với cây ăn {eaten:and}."}
  third_eat: {en: "The cửa dưới has eaten twice, and a third means đền.", vi: "Cửa dưới đã ăn hai cây, cho ăn nữa là đền."}
  third_eat_is_u: {en: "The cửa dưới has eaten twice, and a third makes ù.", vi: "Cửa dưới đã ăn hai cây, cho ăn nữa là họ ù."}
  sheds: {en: "Throwing {card} leaves {points} {points:point|points} less.", vi: "Đánh {card} bài nhẹ hơn {points} điểm."}
  safer: {en: "{card} is harder to eat.", vi: "{card} khó bị ăn hơn."}
  no_safer: {en: "{card} is no safer.", vi: "{card} cũng không an toàn hơn."}
  higher_riskier: {en: "No higher rác is as safe.", vi: "Mấy cây rác to hơn đều dễ bị ăn hơn."}
  chot_costs: {en: "This is a chốt, and costs {chips} chips if eaten.", vi: "Đây là cây chốt, bị ăn là mất {chips} chip."}
  passes_den_on: {en: "You ate the last chốt, so you would pay đền. If {card} is eaten, that passes on.", vi: "Bạn ăn chốt sau cùng nên có ù là phải đền. {card} mà bị ăn thì bạn thoát."}
  eater_bears_den: {en: "Whoever eats {card} as a chốt pays your share of an ù.", vi: "Nhà nào ăn chốt {card} thì có ù phải đền thay bạn."}
  # Later discards
  saved_for_chot: {en: "{card} is harder to eat, so save it for the chốt.", vi: "{card} khó bị ăn hơn, để dành đánh chốt."}
  saved_for_later: {en: "{card} is harder to eat, so save it for your next discard.", vi: "{card} khó bị ăn hơn, để dành lượt sau đánh."}
  cheap_now: {en: "Eaten now, {card} costs only {chips} {chips:chip|chips}.", vi: "{card} bị ăn bây giờ chỉ mất {chips} chip."}
  goes_as_chot: {en: "If you keep {card}, it may have to go as a chốt, which costs more.", vi: "Ôm {card} thì dễ phải đánh nó vào lúc chốt, bị ăn đau hơn."}
  goes_later: {en: "{card} has to go anyway, and is riskier later.", vi: "{card} trước sau cũng phải đánh, càng để lâu càng dễ bị ăn."}
  tries_the_ground: {en: "If {card} is not eaten, {later} is safer next turn.", vi: "{card} mà lọt thì lượt sau đánh {later} cũng yên tâm hơn."}
  # Points, laying and sending
  highest: {en: "{card} is the highest rác that you have left.", vi: "{card} là cây rác to nhất còn lại."}
  highest_spare: {en: "{card} is your highest rác, and costs no out.", vi: "{card} là cây rác to nhất, đánh đi không mất cửa nào."}
  highest_safe: {en: "{card} is high, and no higher rác is as safe.", vi: "{card} đã là cây to, mà rác to hơn nữa đều dễ bị ăn hơn."}
  highest_free: {en: "{card} is your highest rác that costs no out.", vi: "{card} là cây rác to nhất mà đánh đi không mất cửa."}
  last_discard: {en: "{card} is the highest rác left, and nobody may eat the last discard.", vi: "{card} là cây rác to nhất còn lại, mà cây cuối ván không ai được ăn."}
  heavier: {en: "{card} counts {points} {points:point|points} more than {other}.", vi: "Đánh {card} thay cho {other} thì bài nhẹ hơn {points} điểm."}
  small: {en: "Left in your hand, {card} counts only {points} {points:point|points}.", vi: "Giữ {card} chỉ tính {points} điểm."}
  large: {en: "{card} would count {points}.", vi: "Giữ {card} là {points} điểm."}
  not_laid: {en: "You did not lay {melds:and}.", vi: "Bạn quên hạ {melds:and}."}
  is_mom: {en: "With nothing laid, you are móm.", vi: "Không hạ phỏm nào là móm."}
  not_sent: {en: "You did not send {cards:and}.", vi: "Bạn quên gửi {cards:and}."}
  better_lay: {en: "Laying {melds:and} leaves {fewer} points, not {more}.", vi: "Hạ {melds:and} thì còn {fewer} điểm chứ không phải {more}."}
  can_send: {en: "{card} can be sent.", vi: "{card} gửi được."}
  fits_laid: {en: "{card} can be sent to {meld}{ready:|, once you have a phỏm}.", vi: "{card} gửi được vào {meld}{ready:|, miễn là bạn có phỏm}."}
  fits_eaten: {en: "{who} ate {eaten}, so {sure:must|may} lay {meld}: keep {card} to send there{ready:|, once you have a phỏm}.", vi: "{who} ăn {eaten} nên {sure:sẽ|có thể} hạ {meld}, giữ {card}{ready: mà|, có phỏm thì} gửi."}
  fits_on_a_tai: {en: "{who} {sure:must|may} lay {meld}, and if you get a tái you can send {card} there.", vi: "{who} {sure:sẽ|có thể} hạ {meld}, được tái thì bạn gửi được {card}."}
  fits_unseen: {en: "Somebody may lay {melds:or}, and {card} fits there{ready:|, once you have a phỏm}.", vi: "Biết đâu có nhà hạ {melds:or}, {ready:gửi|bạn có phỏm là gửi} được {card}."}
  sent_for_u: {en: "That brings you nearer to ù.", vi: "Gửi được là gần ù hơn."}
  opens_sends: {en: "Laying {melds:and} lets others send {cards:or}.", vi: "Hạ {melds:and} là mở chỗ cho nhà khác gửi {cards:or}."}
  # Eating and drawing
  cannot_eat: {en: "{why}", vi: "{why}"}
  eat_makes: {en: "{card} makes a phỏm with {ca}.", vi: "Cạ {ca} ăn được {card}."}
  eat_lengthens: {en: "{card} joins your {meld}.", vi: "{card} ghép vào phỏm {meld}."}
  eat_wins: {en: "It wins {chips} {chips:chip|chips} at once.", vi: "Được ngay {chips} chip."}
  eat_regroups: {en: "That only swaps one phỏm for another, but it wins {chips} {chips:chip|chips}.", vi: "Tuy chỉ đổi phỏm này lấy phỏm khác, nhưng được ngay {chips} chip."}
  eat_spares: {en: "It wins {chips} {chips:chip|chips}, and after your discard you hold one rác fewer.", vi: "Được {chips} chip, đánh xong lại bớt một cây rác."}
  eat_nears_u: {en: "It wins {chips} {chips:chip|chips}, and brings you close to ù.", vi: "Được {chips} chip, ăn xong là chờ ù."}
  eat_sheds: {en: "It wins {chips} {chips:chip|chips}, and takes {points} points off your rác.", vi: "Được {chips} chip, lại bớt {points} điểm rác."}
  eat_escapes_mom: {en: "It wins {chips} {chips:chip|chips}, and saves you from móm.", vi: "Vừa được {chips} chip vừa thoát móm."}
  eat_makes_u: {en: "With it you are ù.", vi: "Ăn vào là ù."}
  eat_breaks: {en: "To eat {card} you must break a phỏm, which leaves {cards} as rác.", vi: "Ăn {card} là phải phá phỏm, {cards} thành rác."}
  eat_adds_little: {en: "{card} makes no new phỏm.", vi: "Ăn {card} không thêm được phỏm nào."}
  eat_adds_a_turn: {en: "An eat gives the others one more turn to go ù.", vi: "Ăn là cho làng thêm một lượt để ù."}
  eat_bears_den: {en: "The last to eat a chốt pays for everybody if another goes ù.", vi: "Ăn chốt sau cùng thì nhà khác ù là bạn đền cả làng."}
  last_discard_instead: {en: "After a draw your discard is the last, and nobody may eat it.", vi: "Bốc thì cây bạn đánh là cây cuối ván, không ai được ăn."}
  must_throw: {en: "After eating you would have to risk {cards:or}.", vi: "Ăn xong là phải đánh {cards:or}, dễ bị ăn."}
  draw_may_bring: {en: "A draw may bring {cards:or}.", vi: "Bốc thì còn cửa {cards:or}."}
  draw_for_u: {en: "Eating costs you a draw, when {cards:or} is ù.", vi: "Ăn là mất một lượt bốc, trong khi về {cards:or} là ù."}
  false_eat: {en: "The eaten {cards:and} {cards:has|have} no phỏm. At your laying turn that is ăn láo, and you pay đền.", vi: "Cây ăn {cards:and} không có phỏm. Đến lượt hạ vẫn thế là ăn láo, phải đền."}
  # Ù
  u: {en: "At most one card stays outside your phỏm. That wins {chips} chips.", vi: "Bài lẻ không quá một cây, được {chips} chip."}
  wait_for_tron: {en: "Your ù can wait a turn, and {cards:or} would make it ù tròn, which pays more.", vi: "Lượt sau vẫn ù được, mà về {cards:or} là ù tròn, được nhiều hơn."}
  chot_risked: {en: "That is worth risking {card} as a chốt.", vi: "Dù {card} là cây chốt cũng đáng chờ."}
  as_good: {en: "Throwing {card} is as good.", vi: "Đánh {card} cũng được."}
  priced: {en: "On average that ends the hand on {chips:signed} chips.", vi: "Đi thế thì trung bình ván này được {chips:signed} chip."}
  # What an exception gives up
  worth_outs: {en: "That is worth giving up {cards:a single out,|the wait for} {cards:or}.", vi: "Mất cửa {cards:and} cũng đáng."}
  still_waits: {en: "You still wait for ù, on {cards:or}.", vi: "Bài vẫn chờ {cards:or} để ù."}
  worth_points: {en: "That is worth holding {points} more points.", vi: "Ôm thêm {points} điểm cũng đáng."}
  worth_the_risk: {en: "{cas:or} could eat {card}, but that risk is worth taking.", vi: "{card} có thể bị cạ {cas:or} ăn, nhưng đáng liều."}
  against_that: {en: "Against that:", vi: "Có điều:"}
  worth_many: {en: "{count} cạ could eat {card}, but that risk is worth taking.", vi: "Có {count} cạ ăn được {card}, nhưng đáng liều."}
  cheap_risk: {en: "{card} is easier to eat, but now that costs only {chips} {chips:chip|chips}.", vi: "{card} dễ bị ăn hơn, nhưng lúc này chỉ mất {chips} chip."}
  close: {en: "Throwing {card} is nearly as good.", vi: "Đánh {card} cũng chẳng kém là bao."}
  narrowly: {en: "It is close, though.", vi: "Nhưng hơn kém không nhiều."}
  # A cause that no card shows
  slightly:
    outs: {en: "It tends to bring in more cards.", vi: "Thế thì thường dễ vào phỏm hơn."}
    eaten: {en: "Going by all the play so far, it is less often eaten.", vi: "Xem cách cả bàn đánh thì cây này khó bị ăn hơn."}
    eaten_later: {en: "It leaves you easier discards later.", vi: "Thế thì các lượt sau dễ đánh hơn."}
    points: {en: "It tends to end on fewer points.", vi: "Thế thì cuối ván thường ít điểm hơn."}
    sends: {en: "It leaves you more to send.", vi: "Thế thì dễ gửi bài hơn."}
    received: {en: "It lets the others send less.", vi: "Thế thì nhà khác khó gửi hơn."}
# The rest is for the figures in --json. {ahead} is the move that does better in a part, and {behind} the other one.
headed: {en: "{heading} ({chips:.1f} chips): {text}", vi: "{heading} ({chips:.1f} chip): {text}"}
bare: {en: "{Ahead} does better here than {behind}.", vi: "{Ahead} thì khoản này lợi hơn {behind}."}
measure:
  eating: {en: "You get to eat {good:.0%} of the time after {ahead}, and {bad:.0%} after {behind}.", vi: "{Ahead} thì khả năng bạn ăn được là {good:.0%}, {behind} thì {bad:.0%}."}
  eaten_now: {en: "{Behind} feeds the cửa dưới {bad:.0%} of the time; {ahead}, {good:.0%}.", vi: "{Behind} thì khả năng bị ăn là {bad:.0%}, {ahead} thì {good:.0%}."}
  eaten_later: {en: "A later discard is eaten {bad:.0%} of the time after {behind}, and {good:.0%} after {ahead}.", vi: "{Behind} thì khả năng bị ăn ở các lượt sau là {bad:.0%}, {ahead} thì {good:.0%}."}
  u: {en: "You go ù {good:.0%} of the time after {ahead}, and {bad:.0%} after {behind}.", vi: "{Ahead} thì khả năng ù là {good:.0%}, {behind} thì {bad:.0%}."}
  others_u: {en: "Somebody else ends the hand {bad:.0%} of the time after {behind}, and {good:.0%} after {ahead}.", vi: "{Behind} thì khả năng nhà khác ù là {bad:.0%}, {ahead} thì {good:.0%}."}
  mom: {en: "You end up móm {bad:.0%} of the time after {behind}, and {good:.0%} after {ahead}.", vi: "{Behind} thì khả năng móm là {bad:.0%}, {ahead} thì {good:.0%}."}
  first: {en: "You win on points {good:.0%} of the time after {ahead}, and {bad:.0%} after {behind}.", vi: "{Ahead} thì khả năng về nhất là {good:.0%}, {behind} thì {bad:.0%}."}
