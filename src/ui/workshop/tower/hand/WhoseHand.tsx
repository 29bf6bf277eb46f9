import { useState, type SubmitEvent } from 'react';
import { CATALOGUE } from '../../../../games/catalogue';
import { labWork, type MeasuredHand } from '../../../../storage/lab-work';
import { learnFrom, personCalled } from '../../../../storage/people/people';
import { isBlank } from '../../../../storage/people/person';
import { seatsFor } from '../../../../storage/people/seat-choice';
import { seatedPeople, seating, toggleSeat } from '../../../../storage/people/seating';
import { Button } from '../../../kit/Button';
import { goToWorkshop } from '../../../kit/route';
import { LONGEST_TYPED_NAME } from '../../../people/use-people';
import { InputField } from '../../controls/Field';
import { keyOf, setStacksLike, useWishes } from '../../players/wishes';
import sheets from '../../sheets.module.css';
import { labHandText } from '../words/hand';

const text = labHandText.whose;

function giveToPerson(name: string, hand: MeasuredHand): void {
  const person = personCalled(name);
  if (!seatedPeople().some(({ id }) => id === person.id)) {
    toggleSeat(person, CATALOGUE[useWishes.getState().game]);
  }
  setStacksLike(person.id, hand.releases.length > 0 ? 'learnt' : 'measured');
  // The same blocks must not be learnt twice.
  if (learnFrom(person.id, hand.releases)) labWork.setState({ hand: { ...hand, releases: [] } });
}

/** The first seat of someone with no name, or else the first that is no bot's. */
function giveToSeat(): void {
  const seats = seatsFor(CATALOGUE[useWishes.getState().game], seating.getState());
  const people = [...seats.entries()].filter(([, { player }]) => player === 'human');
  const found = people.find(([, { person }]) => !person) ?? people[0];
  if (found) setStacksLike(keyOf(found[1], found[0]), 'measured');
}

/** Takes a measured hand to the table, where the recommendation is made. */
export function WhoseHand({ hand }: { readonly hand: MeasuredHand }) {
  const [name, setName] = useState('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isBlank(name)) giveToSeat();
    else giveToPerson(name, hand);
    goToWorkshop();
  }

  return (
    <form className={sheets.group} onSubmit={submit}>
      <InputField
        label={text.name}
        maxLength={LONGEST_TYPED_NAME}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <p className={sheets.about}>{text.about}</p>
      <Button type="submit" tone="primary">
        {text.button}
      </Button>
    </form>
  );
}
