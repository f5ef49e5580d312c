@echo off
rem Double-click this to start Skirmish. The first time, it fetches uv, which fetches Python and the libraries.
setlocal
title Skirmish
pushd "%~dp0"
set "problem=Unpack the whole zip file first: right-click it and choose Extract All. Then start this from the new folder."
if not exist pyproject.toml goto stop

set "kept=%LOCALAPPDATA%\skirmish\program"
set "PATH=%kept%;%PATH%;%USERPROFILE%\.local\bin"
call uv --version >nul 2>nul
if %errorlevel% equ 0 goto python

echo Fetching uv, which installs the rest...
if not exist "%kept%\unpacked" mkdir "%kept%\unpacked"
for /f "tokens=1,2" %%a in (launcher\uv.txt) do if "%%a"=="Windows" set "address=%%b"
set "problem=uv could not be fetched. The first start needs the internet; check the connection and try again."
curl --fail --location --progress-bar --output "%kept%\uv.zip" "%address%"
if %errorlevel% neq 0 goto stop

rem It takes its place only once it is whole, so a start that is cut short does no harm.
set "problem=uv could not be unpacked. Is the disk full?"
pushd "%kept%\unpacked"
"%SystemRoot%\System32\tar.exe" -x -f ..\uv.zip --strip-components 2 "*/scripts/uv.exe"
if %errorlevel% neq 0 goto stop
move /y uv.exe ..\uv.exe >nul
del ..\uv.zip
popd

:python
rem All in one folder, so that deleting it removes everything.
set "UV_PROJECT_ENVIRONMENT=%kept%\libraries"
set "UV_PYTHON_INSTALL_DIR=%kept%\python"
set "UV_CACHE_DIR=%kept%\downloads"
if exist "%UV_PROJECT_ENVIRONMENT%" goto install
echo Fetching Python...
call uv python install --no-bin --no-registry
if %errorlevel% neq 0 echo Trying this computer's own Python instead.

:install
echo Starting Skirmish. The first start downloads about 130 MB; later ones need no internet.
set "problem=Skirmish could not be installed, for the reason above. The first start needs the internet."
call uv sync --frozen --no-dev --no-install-project
if %errorlevel% neq 0 goto stop

echo Leave this window open while you play.
set "problem=Skirmish stopped, for the reason above."
"%UV_PROJECT_ENVIRONMENT%\Scripts\python.exe" -m skirmish %*
if %errorlevel% equ 0 exit /b 0

:stop
echo.
echo %problem%
echo.
pause
exit /b 1
