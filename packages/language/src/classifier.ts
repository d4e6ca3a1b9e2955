import { type Family, FEATURE_COUNT, featuresOf } from "./features.ts";

const EPOCHS = 10;
const RATE = 1;
/** The two views of a message partly repeat each other, so their evidence does not add up in full. */
const OVERLAP_DISCOUNT = 0.8;
/** A class with fewer examples than this sees each of them more often. */
const FEWEST_EXAMPLES = 40;
/** An error this small teaches nothing more. */
const CLOSE_ENOUGH = 0.01;
const GOLDEN_RATIO = 0.6180339887;

/** Each class's probability for a normalised message, given each class's head start in log odds. */
type Classifier = (message: string, priors: number[]) => number[];

/** Multinomial logistic regression on each class's normalised examples. The same examples give the same weights. */
export function trainClassifier(classes: string[][]): Classifier {
  const count = classes.length;
  const weights = new Float32Array(FEATURE_COUNT * count);

  function predict(families: Family[], priors: number[]) {
    const scores = [...priors];
    for (const { ids, value } of families) {
      for (let at = 0; at < ids.length; at++) {
        const row = (ids[at] as number) * count;
        for (let c = 0; c < count; c++) scores[c] = (scores[c] as number) + value * (weights[row + c] as number);
      }
    }
    const highest = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - highest));
    const total = odds.reduce((sum, each) => sum + each);
    return odds.map((each) => each / total);
  }

  const evenOdds = classes.map(() => 0);
  function learn(families: Family[], label: number, rate: number) {
    predict(families, evenOdds).forEach((probability, c) => {
      const error = Number(c === label) - probability;
      if (Math.abs(error) < CLOSE_ENOUGH) return;
      for (const { ids, value } of families) {
        for (const id of ids) weights[id * count + c] = (weights[id * count + c] as number) + rate * error * value;
      }
    });
  }

  // Each view must tell the class by itself, so that neither leans on the other.
  // Stepping by the golden ratio spreads each class evenly through the lesson.
  const lesson = classes
    .flatMap((examples, label) =>
      Array<Family[][]>(Math.ceil(FEWEST_EXAMPLES / examples.length))
        .fill(examples.flatMap(featuresOf))
        .flat()
        .map((view, i) => ({ view, label, place: ((i + label / count) * GOLDEN_RATIO) % 1 })),
    )
    .sort((a, b) => a.place - b.place);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { view, label } of lesson) learn(view, label, RATE * (1 - epoch / EPOCHS));
  }
  for (let i = 0; i < weights.length; i++) weights[i] = (weights[i] as number) * OVERLAP_DISCOUNT;
  return (message, priors) => predict(featuresOf(message).flat(), priors);
}
