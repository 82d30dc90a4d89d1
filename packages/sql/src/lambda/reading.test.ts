import { expect, it } from "vitest";
import { answer } from "../answer.ts";
import { connect, SHOP, SHOP_VIEWS } from "../testing/databases.ts";

const shop = connect(SHOP, SHOP_VIEWS);
const ORDERS_OF = "(and (order $1) (placed_by $1 $0))";

it.each([
  ["(count $0 (and (order $0) (placed_by $0 Acme)))", "the number of orders that are placed by Acme"],
  ["(lambda $0 e (and (order $0) (not (placed_by $0 Acme))))", "the orders that are not placed by Acme"],
  [`(lambda $0 e (and (customer $0) (not (exists $1 ${ORDERS_OF}))))`, "the customers that no order is placed by"],
  [
    "(lambda $0 e (and (customer $0) (not (or (town $0 York) (> (age $0) 40)))))",
    "the customers that do not have town York and whose age is not greater than 40",
  ],
  [
    "(argmax $0 (and (order $0) (during (date $0) 2024)) (amount $0) (date $0))",
    "the date of the order with the largest amount in pounds among those whose date is in 2024",
  ],
  [
    `(select $0 (customer $0) $0 (sum $1 ${ORDERS_OF} (amount $1)))`,
    "the customers, each with its total amount in pounds of the orders that are placed by this customer",
  ],
  ["(descending $0 (customer $0) (age $0))", "the customers, by age, largest first"],
  ["(> (age Acme) 3)", "whether the age of Acme is greater than 3"],
])("reads %s", async (form, reading) => {
  expect((await answer(form, shop)).reading).toBe(reading);
});

it.each([
  ["(lambda $0 e (customer $0))", ["customer"]],
  ["(lambda $0 e (placed_by 1 $0))", ["customer"]],
  ["(amount 1)", ["amount in pounds"]],
  ["(> (age 1) 3)", ["yes or no"]],
  [
    `(select $0 (customer $0) $0 (town $0) (count $1 ${ORDERS_OF}) (sum $1 ${ORDERS_OF} (amount $1)))`,
    ["customer", "town", "number of orders", "total amount in pounds"],
  ],
  ["(row (age 1) (age 2))", ["age of 1", "age of 2"]],
])("heads the columns of %s", async (form, columns) => {
  expect((await answer(form, shop)).columns).toEqual(columns);
});
