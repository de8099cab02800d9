# Runs "$@" once for each line on standard input, and reports how it ended.
# Descriptors 3 and 4 take the program's output and errors. The settings are prepended as variables.
exec 2>&1 5<&-
shopt -s nullglob dotglob
export -n PWD OLDPWD SHLVL _
cd "$work" || exit
type -P -- "$1" >/dev/null && { [[ $1 != */* ]] || "${as_student[@]}" test -x "$1"; }  || { echo "cannot run $1"; exit 1; }

# Succeeds if there was anything to kill. Never runs as the grader's own user outside a PID namespace.
kill_leftovers() {
  if ((${#as_student[@]})); then
    "${kill_student[@]}"
    return 1
  fi
  (($$ == 1)) && kill -9 -1
} 2>/dev/null

if ((${#as_student[@]})); then
  # A grader that is interrupted removes its files first, so the killer is held open.
  exec 9<"${kill_student[0]}"
  kill_student[0]=/proc/self/fd/9
  trap kill_leftovers EXIT
  trap exit TERM INT HUP PIPE
fi

launch() {
  local data=$data_kb space=$space_kb meter=()
  [[ $mode == unlimited-memory ]] && data=hard space=hard
  [[ $mode == unlimited-memory || $mode == measured ]] && meter=("$gnu_time" -f '\ngrade-peak %M')
  ulimit -c 0 -n 256 -t "$cpu_seconds" -f "$file_kb" -s "$stack_kb" -d "$data" -v "$space" -u "$processes" ||
    { echo 'limits refused'; exit; }
  exec <"$io/input" >&3 2>&4 3>&- 4>&- 9<&-
  [[ $seed ]] && export GRADE_SEED=$seed
  if [[ $mode == stdin-open ]]; then
    exec < <(exec "${as_student[@]}" sh -c 'cat; exec sleep 3600')
    export PYTHONUNBUFFERED=1
    ((sanitized)) || meter=(stdbuf -o0)
  fi
  exec "${as_student[@]}" "${meter[@]}" "$@" "${fields[@]:7}"
}

echo ready
while IFS=$'\x1f' read -ra fields && [[ ${fields[0]} != quit ]]; do
  # The fields after these are the program's arguments.
  cpu_seconds=${fields[0]} file_kb=${fields[1]} mode=${fields[2]} has_files=${fields[3]}
  seed=${fields[4]} answer_file=${fields[5]} message_files=${fields[6]}
  ((has_files)) && "${as_student[@]}" cp -R "$io/files/." .
  if ((${#as_student[@]})); then
    # In the background, so that a trap can interrupt the wait.
    launch "$@" &
    wait $!
  else
    (launch "$@")
  fi
  status=$? clean=1
  kill_leftovers && clean=0
  for file in "$answer_file" $message_files; do
    [[ $file && -f $file ]] && { echo; "${as_student[@]}" head -c "${file_kb}K" -- "$file"; } >&3 2>/dev/null
  done
  [[ $has_files == 1 || $answer_file ]] && "${as_student[@]}" rm -rf -- ./* 2>/dev/null
  left=("$scratch"/*)
  [[ ${#left[@]} == 0 && -r $scratch && -w $scratch && -x $scratch ]] || clean=0
  times
  echo "ended $status $clean"
done
