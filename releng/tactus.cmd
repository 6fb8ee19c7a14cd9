@echo off
rem Opens the IDE or runs a command, in an unpacked release. In TACTUS_OPTS, quote an option that has blanks.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if "%~1"=="" goto ide
if "%~1"=="ide" if "%~2"=="" goto ide
if "%~1"=="ide" if exist "%~2" goto ide
"%java%" -Xss16m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:MaxRAMPercentage=50 -Dguice_bytecode_gen_option=DISABLED %TACTUS_OPTS% -jar "%~dp0lib\tactus-cli.jar" %*
exit /b %errorlevel%

:ide
if not exist "%~dp0ide\tactus-ide.cmd" (
    echo tactus: error: this archive has no IDE for Windows. Try: tactus --help 1>&2
    exit /b 4
)
set TACTUS_OPTS="-Dtactus.examples=%~dp0examples" %TACTUS_OPTS%
if not "%~2"=="" set TACTUS_OPTS="-Dtactus.open=%~f2\." %TACTUS_OPTS%
if not defined TACTUS_WORKSPACE set "TACTUS_WORKSPACE=%LOCALAPPDATA%\tactus\workspace"
call "%~dp0ide\tactus-ide.cmd" -data "%TACTUS_WORKSPACE%"
