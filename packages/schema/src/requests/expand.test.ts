import { describe, expect, it } from "vitest";
import { describedDatabase, LIBRARY } from "../testing/databases.ts";

const library = await describedDatabase(LIBRARY);
const trains = await describedDatabase(`
  CREATE TABLE stations (code TEXT PRIMARY KEY, name TEXT, city TEXT);
  INSERT INTO stations VALUES ('A ', 'Ash', 'Hull'), ('B', 'Birch', 'York'), ('C', 'Cedar', 'Évora');
  CREATE TABLE trains (id INTEGER PRIMARY KEY, origin TEXT REFERENCES stations, destination TEXT REFERENCES stations);
  INSERT INTO trains VALUES (1, ' A', 'B'), (2, 'A', 'C'), (3, 'B', 'C');
  CREATE TABLE drivers (id INTEGER PRIMARY KEY, name TEXT);
  INSERT INTO drivers VALUES (1, 'Ann'), (2, 'Bo'), (3, 'Cy');
  CREATE TABLE mentors (driver_id REFERENCES drivers, mentor_id REFERENCES drivers);
  INSERT INTO mentors VALUES (1, 2), (1, 3), (2, 3)`);

const shop = await describedDatabase(`
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, dob DATE);
  INSERT INTO customers VALUES (1, 'Ann', date('now', 'localtime', '-30 years', '-9 days')), (2, 'Bo', date('now', 'localtime', '-31 years', '-9 days'));
  CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, discontinued INTEGER);
  INSERT INTO products VALUES (1, 'Rake', 0), (2, 'Hose', 1);
  CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id, order_date DATE, shipped_date DATE, total_amount REAL);
  INSERT INTO orders VALUES (2001, 1, '2020-01-01', '2021-01-01', 5), (2002, 1, '2021-02-02', NULL, 6), (2003, 2, '2021-03-03', '', 9);
  CREATE TABLE order_lines (order_id, product_id);
  INSERT INTO order_lines VALUES (2001, 1), (2003, 2);
  CREATE TABLE reviews (id INTEGER PRIMARY KEY, customer_id, product_id, stars INTEGER);
  INSERT INTO reviews VALUES (1, 1, 2, 5)`);

const BOOKS = "books JOIN authors ON AuthorID = author_id";
const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();

describe("a request gives the rows of the SQL that a person would write", () => {
  it.each([
    ["(show (count book))", "SELECT count(*) FROM books"],
    ['(and (show name) (of author) (is "sweden"))', "SELECT name FROM authors WHERE country = 'Sweden'"],
    ["(and (show title) (show name) (of author))", `SELECT Title, name FROM ${BOOKS}`],
    ["(and (show (distinct country)))", "SELECT DISTINCT country FROM authors"],
    ["(and (show (all)) (of branch))", "SELECT * FROM branches"],
    ["(and (show name) (of member) (< age 20))", "SELECT fname, lname FROM members WHERE age < 20"],
    ["(and (show title) (> page 400))", "SELECT Title FROM books WHERE CAST(Pages AS INT) > 400"],
    ["(and (show page) (lowest page))", "SELECT '88'"],
    ['(and (show (sum price)) (is "history") (is "travel"))', "SELECT 24.5 + 27 + 18"],
    ["(and (show (min age)) (show (avg age)))", "SELECT min(age), avg(age) FROM members"],
    ["(and (show book) (between price 20 12))", "SELECT Title FROM books WHERE Price BETWEEN 12 AND 20"],
    ["(and (show book) (> price (avg)))", "SELECT Title FROM books WHERE Price > (SELECT avg(Price) FROM books)"],
    ['(and (show book) (> price (that (is "salt roads"))))', "SELECT Title FROM books WHERE Price > 24.5"],
    ['(and (show book) (contains title "OR"))', "SELECT Title FROM books WHERE Title LIKE '%or%'"],
    ["(and (show author) (highest (age)))", "SELECT name FROM authors ORDER BY birth_year LIMIT 1"],
    ["(and (first 2) (show book) (highest price))", "SELECT Title FROM books ORDER BY Price DESC LIMIT 2"],
    ["(and (show (max price)) (show title))", "SELECT max(Price), Title FROM books"],
    ["(and (show country) (of author) (highest book))", "SELECT 'Sweden'"],
    ["(and (highest (count)) (show hometown))", "SELECT 'Hull'"],
    ["(and (show (count book)) (each author))", `SELECT name, count(*) FROM ${BOOKS} GROUP BY author_id`],
    ["(and (each country) (show (avg price)))", `SELECT country, avg(Price) FROM ${BOOKS} GROUP BY country`],
    ["(and (show sex) (show hometown) (show (count)))", "SELECT sex, hometown, count(*) FROM members GROUP BY 1, 2"],
    ["(and (highest (count)) (show author))", "SELECT 'Jon Lindqvist'"],
    ["(and (show (count author)) (> book 1))", "SELECT 2"],
    ["(and (show author) (< book 1))", "SELECT 'Ravi Menon'"],
    ["(and (show title) (of book) (of author) (> book 2))", "SELECT Title FROM books WHERE AuthorID = 2"],
    ["(and (show genre) (> (avg price) 25))", "SELECT 'History'"],
    ["(and (show (count member)) (of branch) (highest staff))", "SELECT 3"],
    ["(show (count staff))", "SELECT sum(num_of_staff) FROM branches"],
    ["(and (show id) (of book) (not (of member)))", "SELECT BookID FROM books EXCEPT SELECT book_id FROM loans"],
    ['(and (show (count author)) (not (is "mystery")))', "SELECT 5"],
    ['(and (show author) (or (is "india") (> book 2)))', "VALUES ('Ravi Menon'), ('Jon Lindqvist')"],
    ['(and (show last_name) (of member) (both (is "mystery") (is "history")))', "SELECT 'Vance'"],
    ["(and (show country) (both (< birth 1950) (> birth 1985)))", "SELECT 'Sweden'"],
    ["(and (show (distinct country)) (< birth 1950) (> birth 1985))", "SELECT 'Sweden'"],
    ["(and (show author) (< birth 1950) (> birth 1985))", "VALUES ('Jon Lindqvist'), ('Elsa Nyberg')"],
    ["(and (about active) (show (count member)))", "SELECT count(*) FROM members WHERE is_active = 'Y'"],
    ["(and (show (count loan)) (<= (date) 2023))", "SELECT count(*) FROM loans WHERE loan_date < '2024-01'"],
    ["(and (show (count loan)) (= (date) (date may 2024)))", "SELECT 1"],
    ['(and (show age) (of sponsor) (is "omar"))', "SELECT 52"],
    ['(and (show last_name) (of member) (= sponsor "nora"))', "SELECT lname FROM members WHERE sponsor_id = 1"],
    ["(and (show name) (of city) (> branch 1))", "SELECT 'Leeds'"],
    ["(and (each country) (show author) (highest birth))", "SELECT country, name FROM authors WHERE author_id != 2"],
    ["(and (show book) (missing page))", "SELECT 'River of Brass'"],
    ["(and (show (count loan)) (not (has fee)))", "SELECT count(*) FROM loans WHERE fee = 0"],
    ["(and (show (count loan)) (each year))", "VALUES (2023, 3), (2024, 4)"],
    ["(and (show fee) (each month) (= year 2023))", "VALUES ('2023-01', 0), ('2023-03', 1.5), ('2023-12', 3)"],
    ["(and (show (count book)) (ascending genre))", "SELECT trim(Genre), count(*) FROM books GROUP BY 1"],
    ['(and (show age) (is "wen zhao"))', "SELECT 52"],
    ['(and (show (who)) (of borrowed) (is "paper tides"))', "SELECT 'Wen', 'Zhao'"],
    ['(and (show (who)) (of wrote) (is "paper tides"))', "SELECT 'Theo Marsh'"],
    ['(and (show (who)) (of sponsored) (is "omar"))', "SELECT 'Wen', 'Zhao'"],
    ['(and (show (who)) (= sponsored "wen"))', "SELECT 'Omar', 'Reyes'"],
    ['(and (show (count person)) (is "old mill"))', "SELECT 2"],
    ['(and (show (where)) (is "old mill"))', "SELECT 'York'"],
    ['(and (show (date)) (is "old mill") (of opened))', "SELECT 1999"],
    ['(and (show (thing)) (is "mystery") (< (money) 10))', "SELECT 'A Winter Harbour'"],
    ["(and (show last_name) (of member) (> (amount) 60))", "SELECT 'Frost'"],
    ["(and (highest (age)) (show branch))", "SELECT 'Harbourside'"],
    ['(and (show (count member)) (= member "leeds"))', "SELECT 3"],
    ["(and (show (count book)) (among (and (show author) (lowest birth))))", "SELECT 3"],
  ])("%s", async (request, sql) => {
    expect(sorted((await library.ask(request)).rows)).toEqual(sorted(library.select(sql)));
  });

  it.each([
    ['(and (show train) (= origin "hull"))', [1, 2]],
    ['(and (show train) (= origin "york") (= destination "évora"))', [3]],
    ["(and (show city) (highest train) (about destination))", ["Évora"]],
    ['(and (show city) (of destination) (of train) (is "york"))', ["Évora"]],
    ['(and (show name) (of mentor) (is "ann"))', ["Bo", "Cy"]],
    ["(and (show driver) (highest mentor))", ["Ann"]],
  ])("two links to one table: %s", async (request, cells) => {
    expect((await trains.ask(request)).rows.flat().sort()).toEqual(cells);
  });

  it.each([
    ['(and (show product) (is "ann") (of bought))', ["Rake"]],
    ['(and (show product) (is "ann") (of reviewed))', ["Hose"]],
    ["(and (show order) (not (of shipped)))", [2002, 2003]],
    ["(and (of non_shipped) (show order))", [2002, 2003]],
    ["(and (of non_discontinued) (show product))", ["Rake"]],
    ["(and (show order) (= ordered 2021))", [2002, 2003]],
    ["(and (show order) (= shipped 2021))", [2001]],
    ["(and (show product) (= order 2001))", ["Rake"]],
    ["(and (show (count order)) (= order 2020))", [1]],
    ["(and (show total_amount) (of order))", [20]],
    ["(and (show total_amounts) (of order))", [5, 6, 9]],
    ["(and (show total_amount) (= order 2002))", [6]],
    ["(and (show customer) (highest total_amount))", ["Ann"]],
    ["(show (max order))", [2003]],
    ["(and (show customer) (> (age) 30))", ["Bo"]],
    ["(and (show customer) (= (age) 30))", ["Ann"]],
    ["(and (show customer) (< (age) 31))", ["Ann"]],
    ['(and (show (whether)) (is "rake") (of discontinued))', [false]],
    ['(and (show (whether)) (is "ann") (> order 1))', [true]],
    ['(and (show (whether)) (is "bo") (> order 1))', [false]],
    ['(and (show (whether)) (is "bo") (not (of review)))', [true]],
  ])("verbs, dates, totals and yes or no: %s", async (request, cells) => {
    expect((await shop.ask(request)).rows.flat().sort()).toEqual(cells);
  });

  it("looks values up whatever the limit on an answer's rows", async () => {
    const { ask } = await describedDatabase(LIBRARY, { maxRows: 1 });
    expect((await ask('(and (show (count book)) (is (or "history" "mystery")))')).rows).toEqual([[5]]);
  });

  it("keeps an order, and says in English what it did", async () => {
    const { rows, reading } = await library.ask("(and (show city) (show (count branch)) (ascending (count)))");
    expect(rows).toEqual(library.select("SELECT city, count(*) FROM branches GROUP BY 1 ORDER BY 2"));
    expect(reading).toMatch(/^the cities that a branch has, .*number of branches that have this city/);
  });
});

it.each([
  [library, "(show id)", /"id" may mean the .*, or the /],
  [library, '(and (show author) (is "narnia"))', /"narnia" is not in the database/],
  [library, '(and (is "ana duarte") (> birth 1970))', /shows nothing/],
  [library, "(> age 30)", /shows nothing/],
  [library, "(show colour)", /no table or column is called "colour"/],
  [library, "(show (avg title))", /no "title" can be used in this way/],
  [library, '(and (show (count author)) (= country "narnia"))', /"narnia" is not in the database/],
  [library, '(and (show author) (is (or "sweden" "narnia")))', /"narnia" is not in the database/],
  [library, "(and (each country) (show author) (highest book))", /the extreme total of each group/],
  [library, '(and (show (whether)) (is "ana duarte") (highest (age)))', /a yes or no about an order/],
  [library, "(and (show book) (highest price) (lowest price))", /two extremes/],
  [library, "(and (show book) (missing (count)))", /nothing says which column/],
  [shop, '(and (show product) (is "ann"))', /linked by review and by order/],
  [shop, '(and (show (who)) (is "ann"))', /nothing says who/],
  [library, "(and (show loan) (= (date) (date 3 4 2024)))", /date is unclear/],
  [library, "(and (show book) (soon))", /not a clause/],
  [trains, '(and (show (count train)) (is "b"))', /may mean the origin of the train, or the destination/],
  [trains, '(and (show (count train)) (is "york"))', /linked by origin and by destination/],
  [trains, "(and (show driver) (of train))", /no foreign key leads/],
])("refuses case %#", async ({ ask }, request, problem) => {
  await expect(ask(request)).rejects.toThrow(problem);
});
