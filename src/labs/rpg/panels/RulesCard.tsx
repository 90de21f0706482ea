import { Card } from '../../../ui/controls/Card';
import { CLEAN_SHARE } from '../model/game';

export function RulesCard() {
  return (
    <Card title="The rules" className="arena-rules">
      <p>The monster shows its next two moves, and you move first.</p>
      <p>
        <b>Guard</b> halves a blow and gives 1 focus. Each focus adds half to your next hit.
      </p>
      <p>
        Guard against a <b>Crush</b> and the monster reels. Guard <i>before</i> a <b>Blast</b>, then hit to break it.
      </p>
      <p>
        Cast into <b>Spikes</b> and strike into a <b>Mirror</b>, or use that turn to guard or drink.
      </p>
      <p>Win with {100 * CLEAN_SHARE}% of your hit points to earn a potion. Every fight starts at full health.</p>
    </Card>
  );
}
