(* A type, as far as is needed to read a value of it from memory. *)

type t =
  | Int
  | Float
  | Bool
  | Char
  | String
  | Unit
  | Function
  | Abstract
  | Variable of int
  | List of t
  | Array of t
  | Option of t
  | Ref of t
  | Queue of t
  | Stack of t
  | Table of t * t
  | Tuple of t list
  | Declared of declaration Lazy.t * t list

and declaration = { parameters : int list; kind : kind }

and kind =
  | Record of field list
  | Variant of { constants : string array; blocks : constructor array }

(* The arguments of a constructor are fields that are named by their ranks. *)
and constructor = { name : string; fields : field list }
and field = string * t

(* What the type variables of a polymorphic function stand for, in one call. *)
type bindings = (int * t) list

let rec substitute (bindings : bindings) shape =
  let inner = substitute bindings in
  match shape with
  | _ when bindings == [] -> shape
  | Variable id -> Option.value (List.assoc_opt id bindings) ~default:shape
  | List item -> List (inner item)
  | Array item -> Array (inner item)
  | Option item -> Option (inner item)
  | Ref item -> Ref (inner item)
  | Queue item -> Queue (inner item)
  | Stack item -> Stack (inner item)
  | Table (key, item) -> Table (inner key, inner item)
  | Tuple items -> Tuple (List.map inner items)
  | Declared (declaration, arguments) -> Declared (declaration, List.map inner arguments)
  | Int | Float | Bool | Char | String | Unit | Function | Abstract -> shape

let rec has_variable = function
  | Variable _ -> true
  | List item | Array item | Option item | Ref item | Queue item | Stack item -> has_variable item
  | Table (key, item) -> has_variable key || has_variable item
  | Tuple items | Declared (_, items) -> List.exists has_variable items
  | Int | Float | Bool | Char | String | Unit | Function | Abstract -> false

let may_change = function
  | Int | Float | Bool | Char | String | Unit | Function -> false
  | _ -> true
