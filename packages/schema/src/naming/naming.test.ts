import { describe, expect, it } from "vitest";
import { declaredSchema } from "../testing/declared-schema.ts";
import { isSecret } from "./secrets.ts";

/** A table whose first column is its key. */
function tableOf(name: string, columns: string) {
  const names = columns.split(",");
  const stored = names.map(
    (name, at) => ({ name, stored: at ? "text" : "integer", declared: "", isRequired: false }) as const,
  );
  const table = { name, isView: false, columns: stored, primaryKey: [names[0]], uniques: [], foreignKeys: [] };
  return declaredSchema("sqlite", [table]).tables[0];
}

describe("labels", () => {
  it.each([
    ["tblOrderItems", "ItemID,UnitAmt,qty,LName", "order item: item id, unit amount, quantity, last name"],
    ["invoiceline", "invoicelineid,invoice,line,unitprice", "invoice line: invoice line id, invoice, line, unit price"],
    ["Students", "StuID,dob,no_show,room_no", "student: student id, date of birth, no show, room number"],
    ["cars_data", "Id,Weight (kg),Größe,%", "car: id, weight, größe, %"],
    ["sales", "id,Growth,Growth %", "sale: id, growth, growth %"],
  ])("reads %s as English", (name, columns, expected) => {
    const table = tableOf(name, columns);
    expect(`${table.label}: ${table.columns.map(({ label }) => label).join(", ")}`).toBe(expected);
  });
});

describe("shownBy", () => {
  it.each([
    ["employees", "id,title,last_name,first_name", "first_name last_name"],
    ["employees", "id,emp_fname,emp_lname", "emp_fname emp_lname"],
    ["staff", "id,title,name,surname", "name surname"],
    ["staff", "id,title,hire_date", "id"],
    ["employees", "id,title,office", "id"],
    ["books", "id,title,author_name", "title"],
    ["products", "id,category_name,product_name", "product_name"],
    ["orders", "id,ship_name,status", "id"],
    ["orders", "id,status", "id"],
    ["patient", "pt_id,dr_nm,pt_nm", "pt_nm"],
    ["staff", "id,FRST_NM,LAST_NM", "FRST_NM LAST_NM"],
    ["sellers", "id,owner_name,shop_name", "shop_name"],
    ["inspections", "id,inspector_name", "id"],
    ["employees", "id,job_title", "id"],
    ["colors", "id,description", "description"],
  ])("shows %s (%s) by %s", (name, columns, expected) => {
    expect(tableOf(name, columns).shownBy.join(" ")).toBe(expected);
  });
});

describe("isSecret", () => {
  const secrets = `password PasswordHash passwd pwd user_pass hashed_password password_salt salt hash apikey API_KEY api_key_enc
    private_key client_secret accessToken refresh_token token otp_secret card_pin cvv security_answer password_reset_token
    secret_access_key aws_secret passwordhash token_digest password2 secret_key_base license_key
    Passwort mot_de_passe contraseña senha`;
  const others = `customer_key ProductKey total_tokens prompt_tokens token_count token_type has_password password_changed_at
    hashtag secretary passenger passport pass_yards pin_code key basalt geohash cost_per_token`;

  it("knows a secret by its name", () => {
    expect(secrets.split(/\s+/).filter((name) => !isSecret("users", name))).toEqual([]);
    expect(others.split(/\s+/).filter((name) => isSecret("users", name))).toEqual([]);
  });

  it("goes by the table's name and the stored type too", () => {
    expect([isSecret("api_keys", "key"), isSecret("secrets", "value")]).toEqual([true, true]);
    expect([isSecret("foods", "salt", "real"), isSecret("users", "pin", "integer")]).toEqual([false, true]);
  });
});
