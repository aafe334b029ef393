import { checkUses } from './support.js';

test.each(
  Object.entries({
    "a Terraform variable, in its folder and as a module's argument": `
    --- net/vars.tf
    variable "«name»" {}
    --- net/main.tf
    locals { name = "\${var.«name»}-a" }
    output "name" { value = local.name }
    --- main.tf
    variable "name" {}
    module "net" {
      source = "./net"
      «name» = 1
    }
    module "other" {
      source = "acme/net/aws"
      name = var.name
    }`,
    'a Terraform resource, by its type': `
    --- main.tf
    resource "aws_vpc" "«this»" {}
    resource "aws_subnet" "this" { vpc = aws_vpc.«this»[0].id }
    data "aws_vpc" "this" {}
    output "a" { value = data.aws_vpc.this.id }
    output "b" { value = aws_subnet.this.id }`,
    "a Terraform module's output": `
    --- net/outputs.tf
    output "«id»" { value = aws_vpc.this.id }
    resource "aws_vpc" "this" {}
    --- main.tf
    module "net" {
      source = "./net"
    }
    output "a" { value = module.net.«id» }
    output "b" { value = module.net[0].«id» }`,
    'an SQL table, however it is quoted or cased': `
    --- 1.sql
    CREATE TABLE [dbo].[«Guests»] (Id INT);
    --- 2.sql
    select * from «guests»; -- Guests
    select 'Guests';
    DELETE FROM dbo."«GUESTS»";`,
  }),
)('%s', (_, fixture) => checkUses(fixture, 'references'));

test('an SQL procedure that a migration replaces is one', () =>
  checkUses(`
    --- 1.sql
    CREATE PROCEDURE «Refund» AS SELECT 1;
    --- 2.sql
    CREATE OR ALTER PROCEDURE Refund AS SELECT 2;
    GO
    EXEC dbo.«Refund» 1;
    DROP PROCEDURE Refund;`));
