// Small sets of example commands for tests, about as many as a new user would write.
const examplesOf = (rows: readonly (readonly string[])[]) => rows.map(([utterance, form]) => ({ utterance, form }));

export const ROOMS = ["kitchen", "bedroom", "hall"].map((room) => ({ phrase: room, constant: `${room}:room` }));

export const HOME = examplesOf([
  ["close the blinds in the kitchen", "(close_blinds kitchen:room)"],
  ["turn on the lights in the hall", "(lights_on hall:room)"],
  ["switch the bedroom lights on", "(lights_on bedroom:room)"],
  ["turn off the lights in the kitchen", "(lights_off kitchen:room)"],
  ["switch the hall lights off", "(lights_off hall:room)"],
  ["set the bedroom heating to 20 degrees", "(set_temperature bedroom:room 20)"],
  ["set the temperature in the hall to 18", "(set_temperature hall:room 18)"],
  ["make it 21 degrees in the kitchen", "(set_temperature kitchen:room 21)"],
]);

export const REMINDERS = examplesOf([
  ["remind me to call mum at 5pm", '(remind "call mum" 1700:time)'],
  ["remind me to water the plants at 9am", '(remind "water the plants" 900:time)'],
  ["at noon remind me to take my pills", '(remind "take my pills" 1200:time)'],
  ["remind me at 7:30 pm to put the bins out", '(remind "put the bins out" 1930:time)'],
  ["set a reminder to pay the rent at 10am", '(remind "pay the rent" 1000:time)'],
  ["remind me to stretch at 3pm", '(remind "stretch" 1500:time)'],
]);
