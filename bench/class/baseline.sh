# One student of the baseline, with no sandbox: baseline.sh PYTHON ID. Prints the id and the mazes passed.
python=$1 source=submissions/$2 build=baseline/$2
mkdir -p "$build"
case $(echo "$source"/*) in
  *.c) gcc -O2 -w -o "$build/maze" "$source"/*.c -lm && run=("$build/maze") ;;
  *.cpp) g++ -O2 -w -o "$build/maze" "$source"/*.cpp && run=("$build/maze") ;;
  *.java) javac -d "$build" "$source"/*.java && run=(java -cp "$build" Maze) ;;
  *.py) run=("$python" "$source"/*.py) ;;
esac
passed=0
for maze in inputs/*; do
  timeout 2 "${run[@]}" <"$maze" | ./checker "$maze" "${maze##*.}" && ((passed++))
done
echo "$2 $passed"
